/** What the reader is offered of a draft or a run that the browser refuses to store. */
import type { Example } from "../../core/example";
import type { Result } from "../../core/result";
import { fileNameOf } from "../../core/source";
import type { Rescue } from "../storage/unsaved";
import type { Draft } from "./draft";

export function rescueDraft({ source, settings, setAside }: Draft, { title, language }: Example): Rescue[] {
  const ofSource = (text: string | undefined, what: string): Rescue[] =>
    text === undefined
      ? []
      : [
          {
            title: `${what} “${title}”`,
            use: "Paste the source into the editor.",
            text,
            fileName: fileNameOf(text, language),
          },
        ];
  const ofSettings = settings && {
    title: `Your runtime and knobs for “${title}”`,
    use: "Choose them again beside Run.",
    text: JSON.stringify(settings, undefined, 2),
    fileName: "settings.json",
  };
  return [
    ...ofSource(source, "Your edits to"),
    ...(ofSettings ? [ofSettings] : []),
    ...setAside.flatMap((version) => ofSource(version.source, "What Undo would bring back in")),
  ];
}

export const rescueRun = (result: Result): Rescue => ({
  title: `Your run of ${result.time}`,
  use: "The Import page opens the file, which holds the source too.",
  text: JSON.stringify(result),
  fileName: "result.json",
});
