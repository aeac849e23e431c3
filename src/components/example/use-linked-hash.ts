import { useHistory, useLocation } from "@docusaurus/router";
import { useEffect, useState } from "react";

/** The page's fragment, if it holds a link to this example. It outlasts a jump to a heading. */
export function useLinkedHash(id: string): { hash?: string; leave(): void } {
  const history = useHistory();
  const current = useLocation().hash;
  const [hash, setHash] = useState<string>();

  useEffect(() => {
    if (current.startsWith(`#example=${id}&`)) setHash(current);
  }, [current, id]);

  return {
    hash,
    leave() {
      history.replace({ hash: id.replace("/", "-") });
      setHash(undefined);
    },
  };
}
