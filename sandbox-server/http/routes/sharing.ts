import type { FastifyInstance } from "fastify";
import { SaveRateLimit } from "../../admission/allowance";
import { callerOf } from "../client";
import { linkRoutes } from "./links";
import { roomRoutes } from "./rooms";
import { MAX_DOCUMENT_BYTES, tooLargeToSave, type Sharing, type SharingParts } from "./sharing-parts";

/** Short links and rooms. */
export function sharingRoutes(app: FastifyInstance, parts: SharingParts): void {
  const allowance = new SaveRateLimit();
  const sharing: Sharing = {
    ...parts,
    originFor: ({ host }) => parts.publicUrl ?? `http://${host}`,
    admitToStore(request, document) {
      const json = JSON.stringify(document);
      const bytes = Buffer.byteLength(json);
      if (bytes > MAX_DOCUMENT_BYTES) throw tooLargeToSave();
      allowance.spend(callerOf(request), bytes);
      return json;
    },
  };

  app.get("/api/address", async () => ({ publicUrl: parts.publicUrl }));
  linkRoutes(app, sharing);
  roomRoutes(app, sharing);
}
