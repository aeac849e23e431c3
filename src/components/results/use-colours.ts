import { useState } from "react";
import { assignColours, colourKeyOf, type Colours } from "../../charts/looks";
import type { Case } from "../../core/result";

/** Keeps each method's colour from run to run. A recording starts afresh, to match its pre-rendered SVG. */
export function useColours(cases: Case[] = [], isRecorded: boolean): Colours {
  const key = JSON.stringify([isRecorded, ...new Set(cases.map(colourKeyOf))]);
  const [known, setKnown] = useState(() => ({ key, colours: assignColours(cases) }));
  if (known.key !== key)
    setKnown({ key, colours: assignColours(cases, isRecorded ? undefined : known.colours) });
  return known.colours;
}
