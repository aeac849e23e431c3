import type { Preset } from "../../src/core/presets";
import type { Compared } from "../trials/comparison";
import type { Group } from "../trials/options";

/** The calls that the first case makes. */
export const USUAL_COUNT = 100;

export interface Row {
  title: string;
  preset: Preset;
  /** The calls that the second case makes. */
  count: number;
}

/** A difference that is to be found nine times in ten, within so many seconds. */
export interface SmallRow extends Row {
  level: "must" | "goal";
  seconds: number;
}

export const rows = {
  "5": { title: "default, 5% more work", preset: "quick", count: 105, level: "must", seconds: 12 },
  "2": { title: "default, 2% more work", preset: "quick", count: 102, level: "goal", seconds: 12 },
  "3": { title: "thorough, 3% more work", preset: "thorough", count: 103, level: "must", seconds: 30 },
  "1": { title: "thorough, 1% more work", preset: "thorough", count: 101, level: "goal", seconds: 90 },
  identical: { title: "identical", preset: "quick", count: 100 },
  twofold: { title: "twofold", preset: "quick", count: 200 },
} satisfies Record<string, Row | SmallRow>;

export type RowName = keyof typeof rows;
export const rowNames: RowName[] = ["5", "2", "3", "1", "identical", "twofold"];

export interface Difference extends Group, Compared {
  row: RowName;
  call: string;
  /** Our disturbing process came and went meanwhile. */
  disturb: boolean;
}
