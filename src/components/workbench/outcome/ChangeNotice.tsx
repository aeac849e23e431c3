import type { ReactNode } from "react";
import type { Result } from "../../../core/result";
import { Notice } from "../../notice/Notice";
import { differences, setupOf, setupsIn, together, type Setup } from "../requests";
import type { Bench } from "../use-workbench";

const list = new Intl.ListFormat("en-GB");

interface ChangeNoticeProps {
  bench: Bench;
  result: Result;
  ghost?: Result;
  /** What stands in its place when it has nothing to say. */
  children?: ReactNode;
}

/** Says when the chart is not about what is in the editor, and offers a fair comparison of old and new. */
export function ChangeNotice({ bench, result, ghost, children }: ChangeNoticeProps): ReactNode {
  const { setup } = bench;
  const measured = setupOf(result);
  if (!measured || result.cases.length === 0) return children;

  const measureTogether = (old: Setup) => (
    <button
      type="button"
      className="bb-button bb-button--quiet"
      onClick={() => bench.run(together(old, setup))}
    >
      Measure old and new together
    </button>
  );

  const isCurrent = [measured, ...setupsIn(result)].some((one) => differences(one, setup).length === 0);
  if (!isCurrent) {
    return (
      <Notice action={!result.compare && measureTogether(measured)}>
        {bench.opening ? "Changed since this was measured: the" : "You have since changed the"}{" "}
        {list.format(differences(measured, setup))}.
      </Notice>
    );
  }

  const old = ghost && !result.compare ? setupOf(ghost) : undefined;
  if (!old || differences(old, setup).length === 0) return children;
  return <Notice action={measureTogether(old)}>The machine drifts between runs.</Notice>;
}
