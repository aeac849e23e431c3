import type { ReactNode } from "react";
import { Notice } from "../../notice/Notice";
import { together } from "../requests";
import { changeOf, type Display } from "../selectors";
import { useDraft, useWorkbench } from "../use-workbench";

const list = new Intl.ListFormat("en-GB");

interface ChangeNoticeProps {
  display: Display;
  /** What stands in its place when it has nothing to say. */
  children?: ReactNode;
}

/** Says when the chart is not about what is in the editor, and offers a fair comparison of old and new. */
export function ChangeNotice({ display, children }: ChangeNoticeProps): ReactNode {
  const { link } = useWorkbench();
  const { setup, run } = useDraft();
  const change = changeOf(display, setup);
  if (!change) return children;

  const { since, old } = change;
  const action = old && (
    <button type="button" className="bb-button bb-button--quiet" onClick={() => run(together(old, setup))}>
      Measure old and new together
    </button>
  );
  if (since.length === 0) return <Notice action={action}>The machine drifts between runs.</Notice>;
  return (
    <Notice action={action}>
      {link ? "Changed since this was measured: the" : "You have since changed the"} {list.format(since)}.
    </Notice>
  );
}
