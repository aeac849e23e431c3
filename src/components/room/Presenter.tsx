import { useEffect, useState, type ReactNode } from "react";
import { isOnlyThisMachine } from "../../core/links/reference";
import type { Command, Outline } from "../../core/rooms/room";
import { Button } from "../button/Button";
import { Notice } from "../notice/Notice";
import { QrButton } from "../share/QrCode";
import { useAction } from "../waiting/use-action";
import { Controls } from "./Controls";
import { command, forgetRoom, type HostedRoom } from "./hosted-rooms";
import { keepTrying } from "./keep-trying";
import { Code, QuestionHeading, Tally } from "./Question";
import { Revealed } from "./Revealed";
import { useRoom } from "./use-room";
import styles from "./room.module.css";

/** A room on the projector: the code, the tally as it grows, and the instructor's controls. */
export function Presenter({ hosted, onClosed }: { hosted: HostedRoom; onClosed(): void }): ReactNode {
  const room = useRoom(hosted.address, hosted.id, hosted.hostKey);
  const { question, reveal, tally } = room;
  const [outline, setOutline] = useState<Outline>();
  const [lookProblem, setLookProblem] = useState<string>();
  const { attempt, isBusy, problem } = useAction();

  // Questions are added from other pages.
  useEffect(() => {
    const leaving = new AbortController();
    async function look(signal: AbortSignal): Promise<void> {
      const seen = await command(hosted, { action: "look" }, signal);
      if (!leaving.signal.aborted) setOutline(seen);
    }
    void keepTrying(look, leaving.signal, setLookProblem);
    return () => leaving.abort();
  }, [hosted, tally?.questions]);

  if (room.problem) {
    const forget = <Button onClick={() => forgetRoom(hosted.id)}>Forget this room</Button>;
    return (
      <Notice tone="danger" action={forget}>
        {room.problem}
      </Notice>
    );
  }

  const order = (what: Command) =>
    attempt(async () => {
      setOutline(await command(hosted, what));
      if (what.action !== "close") return;
      forgetRoom(hosted.id);
      onClosed();
    });
  const guesses = tally?.counts.reduce((sum, count) => sum + count, 0) ?? 0;
  return (
    <div className={styles.stage}>
      <QuestionHeading {...room} />
      <div key={room.round} className={styles.reading}>
        {question && <Code request={question.request} hasRun={reveal !== undefined} />}
      </div>
      <div className={styles.answers}>
        {question && <Tally choices={question.choices} counts={tally?.counts} correct={reveal?.correct} />}
        {question && reveal ? (
          <Revealed address={hosted.address} question={question} reveal={reveal} hostKey={hosted.hostKey} />
        ) : (
          outline && (
            <div className={styles.join}>
              <QrButton url={outline.url} />
              <div>
                <a href={outline.url} target="_blank" rel="noreferrer" data-testid="join">
                  {outline.url}
                </a>
                <p role="status">
                  Guesses: {guesses} · Other screens: {Math.max(0, (tally?.screens ?? 0) - 1)}
                </p>
                {isOnlyThisMachine(outline.url) && <p>Phones cannot reach this address. See --public-url.</p>}
              </div>
            </div>
          )
        )}
      </div>
      <footer className={styles.controls}>
        {problem && <Notice tone="danger">{problem}</Notice>}
        {!outline && lookProblem && <Notice tone="danger">{lookProblem}</Notice>}
        {outline && <Controls hosted={hosted} room={room} outline={outline} isBusy={isBusy} order={order} />}
      </footer>
    </div>
  );
}
