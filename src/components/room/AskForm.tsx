import useBaseUrl from "@docusaurus/useBaseUrl";
import { useState, type ReactNode } from "react";
import { MAX_CHOICES } from "../../core/rooms/room";
import { Button } from "../button/Button";
import { Notice } from "../notice/Notice";
import { useSandbox } from "../sandbox/SandboxProvider";
import { useAction } from "../waiting/use-action";
import styles from "../share/share.module.css";
import { useStored } from "../storage/stored";
import { useDraft, useWorkbench } from "../workbench/use-workbench";
import { command, hostedRooms, openRoom, type HostedRoom } from "./hosted-rooms";
import { questionFrom } from "./question-from";

/** Makes what is in the editor a question of a room. */
export function AskForm(): ReactNode {
  const { address, state } = useSandbox();
  const latest = useStored(hostedRooms)?.find((room) => room.address === address);
  const presenter = useBaseUrl("/room/host/");
  const { setup, preset } = useDraft();
  const question = questionFrom(useWorkbench(), setup, preset);
  const [text, setText] = useState(question.text);
  const [lines, setLines] = useState(question.choices.join("\n"));
  const [added, setAdded] = useState<{ id: string; number: number }>();
  const { attempt, isBusy, problem } = useAction();

  if (!address || state === "absent")
    return <Notice>A room needs a sandbox, which counts the guesses.</Notice>;
  if (added) {
    return (
      <Notice
        tone="good"
        action={
          <a
            className="bb-button bb-button--primary"
            href={`${presenter}#id=${added.id}`}
            target="_blank"
            rel="noreferrer"
          >
            Present the room
          </a>
        }
      >
        This is question {added.number} of room {added.id}. Add more from any example, or from the playground.
      </Notice>
    );
  }

  const choices = [...new Set(lines.split("\n").map((line) => line.trim()))].filter(Boolean);
  const isAskable = choices.length >= 2 && choices.length <= MAX_CHOICES;
  async function addTo(room: HostedRoom): Promise<void> {
    const { questions } = await command(room, { action: "add", question: { ...question, text, choices } });
    setAdded({ id: room.id, number: questions.length });
  }
  const button = (label: string, isPrimary: boolean, work: () => Promise<void>) => (
    <Button primary={isPrimary} disabled={isBusy || !isAskable} onClick={() => attempt(work)}>
      {label}
    </Button>
  );

  return (
    <>
      <p>
        Your class sees this code on their phones, and guesses. Then you run it, and every screen follows.
      </p>
      <label className={styles.field}>
        <span>Question</span>
        <textarea rows={2} value={text} maxLength={1000} onChange={({ target }) => setText(target.value)} />
      </label>
      <label className={styles.field}>
        <span>Choices, one on each line</span>
        <textarea rows={4} value={lines} onChange={({ target }) => setLines(target.value)} />
      </label>
      {!isAskable && <Notice tone="warning">A question has 2 to {MAX_CHOICES} choices.</Notice>}
      {problem && <Notice tone="danger">{problem}</Notice>}
      <div className={styles.actions}>
        {latest && button(`Add to room ${latest.id}`, true, () => addTo(latest))}
        {button("Ask in a new room", !latest, () => openRoom(address).then(addTo))}
      </div>
    </>
  );
}
