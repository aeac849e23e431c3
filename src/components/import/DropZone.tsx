import { useState, type ClipboardEvent, type DragEvent, type ReactNode } from "react";
import { earlierFirst } from "../../core/import/order";
import { Button } from "../button/Button";
import styles from "./import.module.css";
import type { ImportedFile } from "./worker";

interface DropZoneProps {
  label: string;
  file?: ImportedFile;
  onGive(files: ImportedFile[]): void;
  onRemove(): void;
}

/** Takes files, or pasted text. The text never enters the field, where megabytes of it would stall the page. */
export function DropZone({ label, file, onGive, onRemove }: DropZoneProps): ReactNode {
  const [isOver, setOver] = useState(false);
  const giveFiles = (files: FileList | null) =>
    onGive(earlierFirst([...(files ?? [])]).map((file) => ({ name: file.name, contents: file })));

  function take(event: ClipboardEvent | DragEvent, data: DataTransfer): void {
    event.preventDefault();
    setOver(false);
    const text = data.getData("text/plain");
    // A spreadsheet puts a picture of its cells on the clipboard too.
    if (data.files.length > 0 && (event.type === "drop" || !text)) giveFiles(data.files);
    else onGive([{ name: "Pasted text", contents: new Blob([text]) }]);
  }

  return (
    <div
      className={styles.zone}
      role="group"
      aria-label={label}
      data-over={isOver}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => take(event, event.dataTransfer)}
      onPaste={(event) => take(event, event.clipboardData)}
    >
      <b>{label}</b>
      {file ? (
        <p>
          <span>{file.name}</span>
          <Button quiet onClick={onRemove}>
            Remove
          </Button>
        </p>
      ) : (
        <p>
          <textarea
            rows={1}
            value=""
            onChange={() => {}}
            aria-label="Paste here"
            placeholder="Drop a file, or paste here"
          />
          <label className="bb-button">
            Choose a file
            <input type="file" multiple onChange={(event) => giveFiles(event.target.files)} />
          </label>
        </p>
      )}
    </div>
  );
}
