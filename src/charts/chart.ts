/** Decides which panels show a result. */
import { groups, range } from "d3-array";
import type { ChartView } from "../core/example";
import type { Case } from "../core/result";
import { paramsText } from "./labels";
import { assignColours, COLOUR_COUNT, colourKeyOf, type Colours } from "./looks";
import type { Panel } from "./panel";
import { isSwept, sweepOf, withoutParam, type Sweep } from "../core/sweep";
import { isGeometric } from "./parameters";
import { hasTimeline, linesOf, quantitiesOf, type Quantity, type CaseReading } from "./readings";
import { rowsPanel } from "./rows";
import type { ChartSettings } from "./settings";
import { sweepPanel } from "./sweep";
import { timelinePanel } from "./timeline";

export interface ChartOptions {
  view: ChartView;
  log: boolean;
  /** Draws a parameter sweep as rows, like any other comparison. */
  rows?: boolean;
  /** The cases of the previous run. */
  previous?: Case[];
  colours?: Colours;
  /** What the `x` of a plain program's points stands for. */
  x?: string;
}

export function viewsOf(cases: Case[]): ChartView[] {
  if (cases.some((item) => item.mode !== "reported"))
    return ["comparison", "timeline", "allocation", "collections"];
  return cases.some(hasTimeline) ? ["comparison", "timeline"] : ["comparison"];
}

export function openingView(cases: Case[], settings: ChartSettings): ChartView {
  return viewsOf(cases).find((view) => view === settings?.view) ?? "comparison";
}

/** Unless the example says otherwise, a sweep across orders of magnitude opens on a log axis, to show its small end. */
export function opensOnLog(view: ChartView, cases: Case[], settings: ChartSettings): boolean {
  if (view === "allocation" || view === "collections")
    return view === settings?.view && settings.scale === "log";
  if (settings?.scale) return settings.scale === "log";
  const values = sweepOf(cases.filter((item) => item.mode !== "reported"))?.values ?? [];
  const isWide = isGeometric(values) && Number(values.at(-1)) / Number(values[0]) >= 100;
  // The timelines of several methods get a panel for each value, and so need no log axis.
  return isWide && (view === "comparison" || new Set(cases.map(colourKeyOf)).size === 1);
}

export function panelsOf(cases: Case[], options: ChartOptions): Panel[] {
  const { view, log, previous = [], colours = assignColours(cases) } = options;
  const panels = quantitiesOf(view, cases, previous).flatMap((quantity) => {
    if (view === "timeline")
      return split(quantity).map(({ part, subtitle }) => ({
        ...timelinePanel(part, colours, log),
        subtitle,
      }));

    // Allocation is often equal to the byte, and equal lines would hide each other.
    const sweep =
      options.rows || view !== "comparison" ? undefined : sweepOf(quantity.readings.map(({ item }) => item));
    if (!sweep) return [rowsPanel(quantity, colours, log)];
    const swept = quantity.readings.filter(({ item }) => isSwept(item, sweep.param));
    const others = quantity.readings.filter(({ item }) => !isSwept(item, sweep.param));
    return [
      ...split({ ...quantity, readings: swept }, sweep.param).map(({ part, subtitle }) => ({
        ...sweepPanel(part, { ...sweep, title: titleOf(sweep, options) }, colours, log),
        subtitle,
      })),
      ...(others.length > 0 ? [rowsPanel({ ...quantity, readings: others }, colours, log)] : []),
    ];
  });
  return panels.map((panel, index) => ({ ...panel, id: `${view}-${index}` }));
}

const titleOf = ({ param }: Sweep, { x }: ChartOptions): string => (param === "x" && x) || param;

/** So few lines can share a panel even if they differ in both method and parameters. */
const MOST_MIXED_LINES = 4;

/** Spreads many lines over several panels: first by their parameters, then so that the colours suffice. */
function split(quantity: Quantity, sweptParam?: string): { part: Quantity; subtitle?: string }[] {
  const lineCount = linesOf(quantity.readings, sweptParam).length;
  if (lineCount <= MOST_MIXED_LINES) return [{ part: quantity }];

  const byParams = groups(quantity.readings, ({ item }) => paramsText(withoutParam(item, sweptParam)));
  const sets: [string, CaseReading[]][] = byParams.length < lineCount ? byParams : [["", quantity.readings]];
  return sets.flatMap(([text, readings]) => {
    const lines = linesOf(readings, sweptParam);
    return range(0, lines.length, COLOUR_COUNT).map((start) => {
      const page = lines.slice(start, start + COLOUR_COUNT);
      const which =
        lines.length > COLOUR_COUNT && `${start + 1} to ${start + page.length} of ${lines.length}`;
      return {
        part: { ...quantity, readings: page.flat() },
        subtitle: [text, which].filter(Boolean).join(", "),
      };
    });
  });
}
