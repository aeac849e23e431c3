/** What the table of a result says, on the page and as text. */
import { sum } from "d3-array";
import { caseLabels } from "../case-names";
import { estimateTexts, formatScaled, sharedScale, unitScale, type UnitScale } from "../format";
import type { Case, Secondary } from "../result";
import { answerSoFar, countedSamples } from "../statistics/counted";
import { intervalOf } from "../statistics/estimate";
import { factColumns, type Column } from "./columns";
import { groupsOf } from "./groups";
import { ratioColumns, type RunFacts } from "./ratios";

/** A mean and its 95% interval, written in `unit`. */
export interface Figures {
  mean: string;
  interval?: string;
  unit: string;
  samples: number;
}

export interface CaseRow {
  item: Case;
  label: string;
  figures: Figures;
  secondary: { label: string; figures: Figures }[];
}

export interface Table {
  /** Rivals stand together, and share a unit where one suits them all. */
  groups: CaseRow[][];
  /** What follows the figures. Each has something to say about some case. */
  columns: Column[];
}

export function tableOf(cases: Case[], run: RunFacts): Table {
  const labels = caseLabels(cases);
  const groups = groupsOf(cases, run.imported !== undefined).map((group) => {
    const means = group.map(({ mean }) => mean);
    const shared = sharedScale(group[0]!.unit, means);
    return group.map((item) => rowOf(item, labels.get(item.id) ?? item.name, shared));
  });
  const columns = [...ratioColumns(cases, run), ...factColumns(cases)];
  return { groups, columns: columns.filter(({ cellOf }) => cases.some(cellOf)) };
}

function rowOf(item: Case, label: string, scale = unitScale(item.unit, [item.mean])): CaseRow {
  const secondary = (item.secondary ?? []).map((each) => {
    const own = each.unit === item.unit ? scale : unitScale(each.unit, [each.mean]);
    return {
      label: isTotal(each) ? `${each.name} (total)` : each.name,
      figures: secondaryFigures(each, item, own),
    };
  });
  return { item, label, figures: figuresOf(item, scale), secondary };
}

/** JMH adds these up over the iterations. */
const isTotal = ({ name, unit }: Secondary): boolean =>
  unit === "#" || unit === "counts" || name === "gc.time";

/** One to which its harness gives no error, such as a total or a percentile, is no mean and has no interval. */
function secondaryFigures(secondary: Secondary, item: Case, scale: UnitScale): Figures {
  const { mode, launches, schedule, cutOff, disturbed, slowdown } = answerSoFar(item);
  const chosen = secondary.samples.length === sum(launches) && { disturbed, slowdown };
  if (secondary.error !== null)
    return figuresOf({ ...secondary, mode, launches, schedule, cutOff, ...chosen }, scale);
  const mean = (secondary.approximate ? "≈ " : "") + formatScaled(secondary.mean, scale);
  return { mean, unit: scale.unit, samples: secondary.samples.length };
}

function figuresOf(measured: Parameters<typeof intervalOf>[0], scale: UnitScale): Figures {
  const estimate = intervalOf(measured);
  const texts = estimate && estimateTexts(estimate, scale);
  return {
    mean: texts?.value ?? formatScaled(measured.mean, scale),
    interval: texts?.interval,
    unit: scale.unit,
    samples: countedSamples(measured).length,
  };
}
