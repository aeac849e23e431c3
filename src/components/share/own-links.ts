import { z } from "zod";
import { createdLinkSchema, type LinkRequest } from "../../core/links/link";
import { browserId } from "../sandbox/browser-id";
import { post } from "../sandbox/client/http";
import { listOf, stored } from "../storage/stored";
import type { Rescue } from "../storage/unsaved";
import { fetchWithin } from "../waiting/fetch-within";

const ownLinkSchema = createdLinkSchema.extend({ address: z.string(), title: z.string() });
export type OwnLink = z.infer<typeof ownLinkSchema>;

/** The short links made in this browser, newest first, each with the token that deletes it. */
export const ownLinks = stored("links", 1, listOf(ownLinkSchema), (links) => links.map(rescueOf));

export type Deletion = Pick<OwnLink, "id" | "deleteToken">;

function rescueOf({ id, url, title, deleteToken }: OwnLink): Rescue {
  return {
    title: `The token that deletes your link “${title}”`,
    use: "It is an address: open it in any browser to delete the link. Do not share it.",
    text: `${new URL(url).origin}/link/#delete=${id}&token=${deleteToken}`,
    fileName: `delete-link-${id}.txt`,
  };
}

/** Reads the fragment of a rescued token's address. */
export function deletionIn(hash: string): Deletion | undefined {
  const [, id, deleteToken = ""] = /^#delete=(\w+)(?:&token=([\w-]*))?/.exec(hash) ?? [];
  return id ? { id, deleteToken } : undefined;
}

export async function createLink(address: string, request: LinkRequest, title: string): Promise<OwnLink> {
  const created = await post(address, "/api/links", { ...request, browser: browserId() }, createdLinkSchema);
  const link = { ...created, address, title };
  ownLinks.write([link, ...(ownLinks.read() ?? [])]);
  return link;
}

export async function deleteLink(address: string, { id, deleteToken }: Deletion): Promise<void> {
  const response = await fetchWithin(`${address}/api/links/${id}`, {
    method: "DELETE",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ deleteToken }),
  }).catch(() => undefined);
  if (!response?.ok && response?.status !== 410) {
    const refusal = (await response?.json().catch(() => undefined)) as { message?: string } | undefined;
    throw new Error(`The link was not deleted. ${refusal?.message ?? `No server answers at ${address}.`}`);
  }
  ownLinks.write(ownLinks.read()?.filter((link) => link.id !== id));
}
