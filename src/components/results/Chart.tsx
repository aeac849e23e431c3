import { useMemo, useState, type ReactNode } from "react";
import { opensOnLog, panelsOf } from "../../charts/chart";
import type { FigureRequest } from "../../charts/export/figure";
import { needsPicker, panelsOnShow, type Panel } from "../../charts/panel";
import { sweepOf } from "../../core/sweep";
import { chartWidths, type ChartWidth } from "../../charts/settings";
import type { ChartView } from "../../core/example";
import type { RecordedCharts } from "../../core/example-data";
import type { ViewOptions } from "../../core/links/link";
import type { Case } from "../../core/result";
import { Button } from "../button/Button";
import { DrawnSvg } from "./DrawnSvg";
import { Key, Legend } from "./Key";
import { useLiveView } from "./use-live-view";
import styles from "./chart.module.css";

interface ChartProps extends FigureRequest {
  view: ChartView;
  onViewOptions(viewOptions: ViewOptions): void;
  recorded?: RecordedCharts;
  /** Loads Vega now, because points are on their way. */
  isWanted: boolean;
}

export function Chart(props: ChartProps): ReactNode {
  const { view, result, previous, colours, settings, viewOptions, onViewOptions, recorded, isWanted } = props;
  const { cases } = result;
  const { log: chosenLog = {}, bars: rows = false, panel: pickedId } = viewOptions;

  const openingLog = useMemo(() => opensOnLog(view, cases, settings), [view, cases, settings]);
  const log = chosenLog[view] ?? openingLog;
  const panels = useMemo(
    () => panelsOf(cases, { view, log, rows, previous, colours, x: settings?.x }),
    [cases, view, log, rows, previous, colours, settings],
  );
  if (panels.length === 0) return <p className={styles.nothing}>{whyEmpty(view, cases)}</p>;

  const hasPicker = needsPicker(panels);
  const shown = panelsOnShow(panels, pickedId);
  const choose = (change: ViewOptions): void => onViewOptions({ ...viewOptions, ...change });
  const svgs = log === openingLog && !rows ? recorded?.panels : undefined;
  return (
    <div
      className={styles.chart}
      data-testid="chart"
      data-points={panels.reduce((sum, { points }) => sum + points, 0)}
    >
      {shown.map((panel, index) => (
        // By position, so that a view lives on when its panel changes.
        <figure key={index}>
          <figcaption>
            <span className={styles.heading}>
              <b>{panel.title}</b>
              {panel.subtitle && !hasPicker && <span>{panel.subtitle}</span>}
              {panel.better && <span>{panel.better} is better</span>}
            </span>
            {index === 0 && (
              <span className={styles.switches}>
                {view === "comparison" && sweepOf(cases) && (
                  <Button quiet aria-pressed={rows} onClick={() => choose({ bars: !rows })}>
                    Bars
                  </Button>
                )}
                <Button
                  quiet
                  aria-pressed={log}
                  onClick={() => choose({ log: { ...chosenLog, [view]: !log } })}
                >
                  Log axis
                </Button>
              </span>
            )}
          </figcaption>
          {hasPicker && (
            <select
              className="bb-select"
              aria-label="Cases to show"
              value={panel.id}
              onChange={(event) => choose({ panel: event.target.value })}
            >
              {panels.map(({ id, title, subtitle }) => (
                <option key={id} value={id}>
                  {[panels.some((other) => other.title !== title) && title, subtitle]
                    .filter(Boolean)
                    .join(": ") || title}
                </option>
              ))}
            </select>
          )}
          <Plot panel={panel} svgs={svgs?.[panel.id]} isWanted={isWanted} />
          <Legend entries={panel.legend} />
        </figure>
      ))}
      <Key glyphs={[...new Set(shown.flatMap(({ glyphs }) => glyphs))]} />
    </div>
  );
}

function whyEmpty(view: ChartView, cases: Case[]): string {
  if (cases.some(({ status }) => status === "running")) return "These figures arrive as each case ends.";
  if (view === "allocation") return "Allocation was not measured in this run.";
  return cases.some(({ collections }) => collections)
    ? "The garbage collector did not run while these cases were measured."
    : "Collections were not counted in this run.";
}

interface PlotProps {
  panel: Panel;
  /** The panel as drawn at build time. It stands until the reader points at it, or the panel changes. */
  svgs?: Record<ChartWidth, string>;
  isWanted: boolean;
}

function Plot({ panel, svgs, isWanted }: PlotProps): ReactNode {
  const [isAwake, setAwake] = useState(false);
  const { host, drawn } = useLiveView(isAwake ? panel.draw : undefined, chartWidths);
  // The last SVGs stay while Vega loads, in place of a gap.
  const [standIn, setStandIn] = useState(svgs);
  if (svgs && svgs !== standIn) setStandIn(svgs);
  if (!isAwake && (isWanted || !svgs)) setAwake(true);

  if (drawn === "failed" && !svgs)
    return <p className={styles.nothing}>The chart could not be drawn. The table has the numbers.</p>;
  return (
    <div
      className={styles.plot}
      role="img"
      aria-label={`Chart: ${panel.title}. The table has the numbers.`}
      aria-busy={drawn === "not yet" && !svgs}
      onPointerMove={() => setAwake(true)}
      onPointerDown={() => setAwake(true)}
    >
      <div ref={host} className={styles.live} hidden={drawn === "failed"} />
      {drawn !== "yes" &&
        standIn &&
        chartWidths.map((width) => <DrawnSvg key={width} width={width} svg={standIn[width]} />)}
    </div>
  );
}
