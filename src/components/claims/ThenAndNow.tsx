import type { ReactNode } from "react";
import { formatRatio, NoSuchQuantity, quote, type Query } from "../../core/quantities";
import { runIn } from "../../core/recorded-runs";
import type { Result } from "../../core/result";
import type { Bench } from "../workbench/use-workbench";
import styles from "./claims.module.css";
import { isChanged, ownRunOf } from "./own-runs";

const published = new Intl.NumberFormat("en-GB", { maximumSignificantDigits: 15 });

/** Published figures beside today's. Only ratios travel between machines, so only ratios are compared. */
export function ThenAndNow({ bench }: { bench: Bench }): ReactNode {
  const { example, recording } = bench;
  if (!example.then) return null;
  const { source, environment, ratios } = example.then;
  const hasOwn = ratios.some(({ comparison }) => ownRunOf(bench, comparison));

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
              {hasOwn && <td>{ratioIn(ownRunOf(bench, ratio.comparison), ratio)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <figcaption>
        {isChanged(bench) && <b>These are about the original, not your version. </b>}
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
