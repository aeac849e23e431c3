import { useState, type ReactNode } from "react";
import type { Command, Outline } from "../../core/rooms/room";
import { Button } from "../button/Button";
import { CopyField } from "../share/CopyField";
import { Dialog } from "../dialog/Dialog";
import share from "../share/share.module.css";
import { instructorLink, type HostedRoom } from "./hosted-rooms";
import type { Room } from "./use-room";

interface ControlsProps {
  hosted: HostedRoom;
  room: Room;
  outline: Outline;
  isBusy: boolean;
  order(command: Command): void;
}

export function Controls({
  hosted,
  room,
  outline: { url, questions },
  isBusy,
  order,
}: ControlsProps): ReactNode {
  const { question, reveal, tally } = room;
  const current = tally?.current ?? 0;
  const [isManaging, setIsManaging] = useState(false);

  const button = (label: string, command: Command, isPossible: boolean, warning?: string) => (
    <Button
      primary={command.action === "reveal" && command.by === "run"}
      disabled={isBusy || !isPossible}
      onClick={() => (!warning || confirm(warning)) && order(command)}
    >
      {label}
    </Button>
  );

  return (
    <div className={share.actions}>
      {button(
        reveal?.by === "run" ? "Run again" : "Run and reveal",
        { action: "reveal", by: "run" },
        !!question && !reveal?.watchId,
      )}
      {questions[current]?.hasRecording &&
        button("Show the recording", { action: "reveal", by: "recording" }, reveal?.by !== "recording")}
      {button("Reset", { action: "reset" }, !!question, "Throw away the guesses, and ask again?")}
      <span style={{ flex: 1 }} />
      {button("Previous", { action: "go", to: current - 1 }, current > 0)}
      {button("Next", { action: "go", to: current + 1 }, current + 1 < questions.length)}
      <Button onClick={() => setIsManaging(true)}>Room…</Button>
      {isManaging && (
        <Dialog title={`Room ${hosted.id}`} onClose={() => setIsManaging(false)}>
          <div className={share.form}>
            <CopyField label="Link for the class" text={url} />
            <CopyField
              label="Instructor’s link, to keep to yourself"
              text={instructorLink(hosted, url)}
              isSecret
            />
            <label className={share.field}>
              <span>Question</span>
              <select
                className="bb-select"
                value={current}
                onChange={({ target }) => order({ action: "go", to: Number(target.value) })}
              >
                {questions.map(({ title }, index) => (
                  <option key={index} value={index}>
                    {index + 1}. {title}
                  </option>
                ))}
              </select>
            </label>
            <p>To add a question, press Share on an example or in the playground.</p>
            <div className={share.actions}>
              {button("Remove this question", { action: "remove" }, !!question, "Remove this question?")}
              {button("Close the room", { action: "close" }, true, "Close the room for good?")}
            </div>
          </div>
        </Dialog>
      )}
    </div>
  );
}
