import "../sandbox/client/without-eval";

import Link from "@docusaurus/Link";
import { useHistory, useLocation } from "@docusaurus/router";
import clsx from "clsx";
import { useEffect, useState, type ReactNode } from "react";
import { idIn } from "../../core/links/short";
import { Notice } from "../notice/Notice";
import pages from "../share/pages.module.css";
import { useStored } from "../storage/stored";
import { command, hostedRooms, rememberRoom } from "./hosted-rooms";
import { Presenter } from "./Presenter";

/** Finds the room's key, in the instructor's link or in this browser, and presents the room. */
export function HostPage(): ReactNode {
  const history = useHistory();
  const named = new URLSearchParams(useLocation().hash.slice(1));
  const [id, hostKey] = [idIn(named.get("id") ?? ""), named.get("host")];
  const room = useStored(hostedRooms)?.find((hosted) => !id || hosted.id === id);
  const [problem, setProblem] = useState<string>();
  const [isClosed, setIsClosed] = useState(false);
  const absence = isClosed ? "The room has been closed." : "Presenting a room needs its instructor’s link.";

  useEffect(() => {
    if (!id || !hostKey) return;
    // The address bar may be on the projector.
    history.replace({ hash: `id=${id}` });
    const given = { id, hostKey, address: window.location.origin };
    // A wrong key must not take the place of a right one.
    command(given, { action: "look" }).then(
      () => rememberRoom(given),
      ({ message }: Error) => setProblem(message),
    );
  }, [history, id, hostKey]);

  return (
    <main className={clsx(pages.page, pages.present)}>
      {room ? (
        <Presenter key={room.id} hosted={room} onClosed={() => setIsClosed(true)} />
      ) : (
        <Notice tone={problem ? "danger" : "plain"}>
          {problem ?? absence} To open a room of your own, press Share on any example or in the{" "}
          <Link to="/playground">playground</Link>.
        </Notice>
      )}
    </main>
  );
}
