import type { Judgement } from "./claims/judge";
import type { Example, Recording } from "./example";
import type { Findings } from "./findings";
import type { Inspection } from "./inspection";
import type { PanelCaption } from "./panel-caption";

/** All that a page gets of one example. */
export interface ExampleData {
  example: Example;
  /** Without its listings. */
  recording?: Recording;
  recordedCharts?: RecordedCharts;
  /** How each claim fared in the recording. */
  recordedClaims?: Judgement[];
  /** The recorded runs that have listings, each named by its time. */
  inspected?: string[];
  /** Fetches those listings. The page supplies it, not the data file. */
  loadListings?: () => Promise<{ default: Listings }>;
  /** Why there is no recording, and the command that makes one. */
  unrecorded?: string;
}

/** What lies under the hood of each recorded run, by its time. It is large, so a page fetches it on demand. */
export type Listings = Record<string, Inspection[]>;

/** The chart that a recorded result opens with and the words under it, made at build time. */
export interface RecordedCharts {
  findings: Findings;
  /** By id, in their order. */
  panels: Record<string, RecordedPanel>;
}

export interface RecordedPanel extends PanelCaption {
  /** Markup by width. Absent for a panel that the reader must pick first. */
  svgs?: Record<number, string>;
}
