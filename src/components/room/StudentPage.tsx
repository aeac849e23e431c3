import "../sandbox/client/without-eval";

import { useLocation } from "@docusaurus/router";
import { useEffect, type ReactNode } from "react";
import { idIn } from "../../core/links/short";
import type { Asked } from "../../core/rooms/room";
import { Notice } from "../notice/Notice";
import { Code, QuestionHeading, Tally } from "./Question";
import { Revealed } from "./Revealed";
import { useGuess } from "./use-guess";
import { useRoom, type Room } from "./use-room";
import styles from "./student.module.css";

/** A room as the class has it on their phones. */
export function StudentPage(): ReactNode {
  const id = idIn(new URLSearchParams(useLocation().hash.slice(1)).get("id") ?? "");
  return (
    <main className={styles.student}>
      {id ? (
        <Student key={id} id={id} />
      ) : (
        <Notice tone="danger">This link names no room. Ask for it again.</Notice>
      )}
    </main>
  );
}

function Student({ id }: { id: string }): ReactNode {
  const room = useRoom(window.location.origin, id);
  if (room.problem) return <Notice tone="danger">{room.problem}</Notice>;
  return (
    <>
      <QuestionHeading {...room} />
      {room.question && <Answering key={room.round} id={id} room={room} question={room.question} />}
    </>
  );
}

function Answering({ id, room, question }: { id: string; room: Room; question: Asked }): ReactNode {
  const address = window.location.origin;
  const { round = "", reveal, tally } = room;
  const isRevealed = reveal !== undefined;
  const { own, unconfirmed, guess, isBusy, problem } = useGuess(address, id, round, !isRevealed);

  // A new question and an answer both start at the top, and the student is somewhere down the code.
  useEffect(() => void window.scrollTo(0, 0), [isRevealed]);

  if (reveal) {
    return (
      <>
        {unconfirmed !== undefined && !isBusy && (
          <Notice tone="warning">
            Your guess “{question.choices[unconfirmed]}” was not confirmed before the reveal, so it may not be
            counted.
          </Notice>
        )}
        <Tally choices={question.choices} counts={tally?.counts} correct={reveal.correct} own={own} />
        <Revealed address={address} question={question} reveal={reveal} />
        <Code request={question.request} hasRun />
      </>
    );
  }
  return (
    <>
      <Code request={question.request} />
      <div className={styles.choices} role="group" aria-label="Your guess" aria-busy={isBusy}>
        {question.choices.map((choice, index) => (
          <button key={index} type="button" aria-pressed={index === own} onClick={() => guess(index)}>
            {choice}
          </button>
        ))}
        {problem && <Notice tone="danger">{problem}</Notice>}
        <p role="status">
          {unconfirmed !== undefined
            ? `Not counted yet. Sending “${question.choices[unconfirmed]}”${problem ? " again" : ""}…`
            : own === undefined
              ? "Nobody sees who guessed what."
              : "Counted. You can change it until the reveal."}
        </p>
      </div>
    </>
  );
}
