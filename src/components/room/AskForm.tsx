import useBaseUrl from "@docusaurus/useBaseUrl";
import { useCallback, useState, useSyncExternalStore, type ReactNode } from "react";
import { Button } from "../button/Button";
import { Notice } from "../notice/Notice";
import { useSandbox } from "../sandbox/SandboxProvider";
import { useAction } from "../waiting/use-action";
import { CopyField } from "../share/CopyField";
import styles from "../share/share.module.css";
import { useStored } from "../storage/stored";
import { unsaved } from "../storage/unsaved";
import { useLoaded } from "../waiting/use-loaded";
import { written } from "../workbench/requests";
import { casesOfSource } from "../workbench/selectors";
import { useDraft, useRuns, useWorkbench } from "../workbench/use-workbench";
import { ChoiceFields } from "./ChoiceFields";
import { command, hostedRooms, instructorLink, openRoom, type HostedRoom } from "./hosted-rooms";
import { listCases } from "./list-cases";
import { questionFrom, questionOf, type Proposal } from "./question-from";

/** Makes what is in the editor a question of a room. */
export function AskForm(): ReactNode {
  const { address, state } = useSandbox();
  if (!address || state === "absent")
    return <Notice>A room needs a sandbox, which counts the guesses.</Notice>;
  return <WithCases address={address} />;
}

/** The choices come from real cases, so the sandbox lists those of a source that has not been run. */
function WithCases({ address }: { address: string }): ReactNode {
  const { example, book = example, recording } = useWorkbench();
  const { setup, preset } = useDraft();
  const history = useRuns();
  const [known] = useState(() => casesOfSource(history, setup.source, recording));
  const [request] = useState({ language: example.language, ...written(setup) });
  const load = useCallback((signal: AbortSignal) => listCases(address, request, signal), [address, request]);
  const [isSkipped, setIsSkipped] = useState(false);
  const listed = useLoaded(!known && !isSkipped && load);

  if (!known && !listed.value && !listed.error && !isSkipped) {
    const skip = <Button onClick={() => setIsSkipped(true)}>Skip</Button>;
    return <Notice action={skip}>Waiting for the sandbox to list the methods…</Notice>;
  }
  return (
    <>
      {listed.error && (
        <Notice tone="warning">The methods could not be listed. {listed.error.message}</Notice>
      )}
      <QuestionForm
        address={address}
        proposal={questionFrom({ example: book, recording }, setup, preset, known ?? listed.value ?? [])}
      />
    </>
  );
}

function QuestionForm({ address, proposal }: { address: string; proposal: Proposal }): ReactNode {
  const latest = useStored(hostedRooms)?.find((room) => room.address === address);
  const rescues = useSyncExternalStore(unsaved.subscribe, unsaved.read);
  const presenter = useBaseUrl("/room/host/");
  const [draft, setDraft] = useState(proposal);
  const [added, setAdded] = useState<HostedRoom & { number: number }>();
  const { attempt, isBusy, problem } = useAction();

  if (added) {
    const link = instructorLink(added);
    // A new tab cannot find a key that the browser has refused to store.
    const isUnsaved = rescues.some(({ text }) => text === link);
    return (
      <>
        <Notice
          tone="good"
          action={
            <a
              className="bb-button bb-button--primary"
              href={`${presenter}#id=${added.id}${isUnsaved ? `&host=${added.hostKey}` : ""}`}
              target="_blank"
              rel="noreferrer"
            >
              Present the room
            </a>
          }
        >
          This is question {added.number} of room {added.id}. Add more from any example, or from the
          playground.
        </Notice>
        {isUnsaved && <CopyField label="Instructor’s link, to keep to yourself" text={link} isSecret />}
      </>
    );
  }

  const choices = draft.choices
    .map((choice) => ({ ...choice, text: choice.text.trim() }))
    .filter(({ text }) => text);
  const isAskable = choices.length >= 2 && new Set(choices.map(({ text }) => text)).size === choices.length;
  async function addTo(room: HostedRoom): Promise<void> {
    const { questions } = await command(room, { action: "add", question: questionOf({ ...draft, choices }) });
    setAdded({ ...room, number: questions.length });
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
        <textarea
          rows={2}
          value={draft.text}
          maxLength={1000}
          onChange={({ target }) => setDraft({ ...draft, text: target.value })}
        />
      </label>
      <ChoiceFields {...draft} onChange={(changed) => setDraft({ ...draft, choices: changed })} />
      {!isAskable && (
        <Notice tone="warning">A question needs two choices or more, and no two may read the same.</Notice>
      )}
      {problem && <Notice tone="danger">{problem}</Notice>}
      <div className={styles.actions}>
        {latest && button(`Add to room ${latest.id}`, true, () => addTo(latest))}
        {button("Ask in a new room", !latest, () => openRoom(address).then(addTo))}
      </div>
    </>
  );
}
