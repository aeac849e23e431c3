export const presetIds = ["quick", "thorough", "as-written", "smoke"] as const;
export type Preset = (typeof presetIds)[number];

export const presets: Record<Preset, { label: string; description: string }> = {
  quick: {
    label: "Quick",
    description: "About a second for each case. A close comparison goes on for some seconds more.",
  },
  thorough: {
    label: "Thorough",
    description: "A longer warm-up, more processes and a finer aim: up to 14 s for each case.",
  },
  "as-written": { label: "As written", description: "The schedule that the source itself asks for." },
  smoke: {
    label: "Smoke",
    description: "One short iteration. It shows that the code runs; it is no measurement.",
  },
};

/** A long preset has the longer time limit, gives way in the queue, and can be turned off by the operator. */
export const isLong = (preset: Preset): boolean => preset === "thorough" || preset === "as-written";
