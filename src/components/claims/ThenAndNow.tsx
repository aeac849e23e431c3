import type { ReactNode } from "react";
import { formatRatio, NoSuchQuantity, quote, type Query } from "../../core/quantities";
import { runIn } from "../../core/recorded-runs";
import type { Result } from "../../core/result";
import { ownRunOf } from "../workbench/selectors";
import { useDraft, useRuns, useWorkbench } from "../workbench/use-workbench";
import styles from "./claims.module.css";

const published = new Intl.NumberFormat("en-GB", { maximumSignificantDigits: 15 });

/** Published figures beside today's. Only ratios travel between machines, so only ratios are compared. */
export function ThenAndNow(): ReactNode {
  const { example, recording } = useWorkbench();
  const { changes } = useDraft();
  const history = useRuns();
  if (!example.then) return null;
  const { source, environment, ratios } = example.then;
  const hasOwn = ratios.some(({ comparison }) => ownRunOf(history, example, comparison));

  return (
    <figure className={styles.then} data-testid="then">
      <table>
        <thead>
          <tr>
            <th scope="col">Then and now</th>
            <th scope="col">Then</th>
            <th scope="col">Recorded</th>
            {hasOwn && <th scope="col">Your run</th>}
          </tr>
        </thead>
        <tbody>
          {ratios.map((ratio) => (
            <tr key={ratio.label + ratio.environment}>
              <th scope="row">
                {ratio.label}
                <small>
                  then {ratio.figures.map(published.format).join(" over ")} {ratio.unit}
                  {ratio.environment && `; ${ratio.environment}`}
                </small>
              </th>
              <td>{formatRatio(ratio.figures[0] / ratio.figures[1])}×</td>
              <td>{ratioIn(recording && runIn(recording, ratio.comparison), ratio)}</td>
              {hasOwn && <td>{ratioIn(ownRunOf(history, example, ratio.comparison), ratio)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <figcaption>
        {changes.length > 0 && <b>These are about the original, not your version. </b>}
        Then: {source}; {environment}.
      </figcaption>
    </figure>
  );
}

function ratioIn(result: Result | undefined, query: Query): string {
  try {
    return result && result.preset !== "smoke" ? `${quote(result, query)}×` : "–";
  } catch (error) {
    if (error instanceof NoSuchQuantity) return "–";
    throw error;
  }
}
