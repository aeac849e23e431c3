import useBaseUrl from "@docusaurus/useBaseUrl";
import { useSandbox } from "../sandbox/SandboxProvider";
import { fetchWithin } from "../waiting/fetch-within";
import { useLoaded } from "../waiting/use-loaded";

async function fetchPublicUrl(signal: AbortSignal): Promise<string | undefined> {
  return (await (await fetchWithin("/api/address", { signal })).json()).publicUrl;
}

/**
 * The address at which others reach this site, with a slash at its end. An instructor
 * may be on localhost, while the class needs the server's `--public-url`.
 */
export function useSiteUrl(): string {
  const base = useBaseUrl("/");
  const { address, state } = useSandbox();
  const { origin } = window.location;
  const isOwnServer = address === origin && state !== "absent" && state !== "checking";
  // Without an answer, the page's own address still makes a link.
  const publicUrl = useLoaded(isOwnServer && fetchPublicUrl).value;
  return (publicUrl ?? origin) + base;
}
