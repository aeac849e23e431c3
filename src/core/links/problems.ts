const sentences = {
  "cut-short":
    "This link is cut short: its end is missing. Chat and mail programs do that. Copy all of it, or ask for it again.",
  damaged: "This link is damaged: some of its characters have changed on the way. Ask for it again.",
  "too-large": "This link unpacks to more than any link of Benchbook holds, so it was not opened.",
  "later-version":
    "This link was made by a later version of Benchbook. Open it on the site that it came from, or update this one.",
  unknown:
    "This server has no link with that id. Check it for a slip, and that this is the server that made it.",
  deleted: "This link has been deleted, by its creator or by the server's operator.",
};

export type ProblemKind = keyof typeof sentences;

/** Why a link cannot be opened. */
export class LinkProblem extends Error {
  constructor(readonly kind: ProblemKind) {
    super(sentences[kind]);
  }
}
