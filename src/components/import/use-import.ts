import { useEffect, useRef, useState } from "react";
import type { WholeResult } from "../export/whole-result";
import type { Choice, WorkerRequest, Shown, ImportedFile, Unread } from "./worker";

interface Import {
  /** Undefined while the files are being read. */
  answer?: Shown | Unread;
  /** Writes all the cases that pass the filter. */
  write: WholeResult["write"];
}

export function useImport(files: ImportedFile[], { filter, place }: Choice): Import {
  const reader = useRef<Worker>(undefined);
  const [latest, setLatest] = useState<{ files: ImportedFile[]; answer: Shown | Unread }>();

  useEffect(() => {
    if (files.length === 0) return;
    const worker = new Worker(new URL("./worker.ts", import.meta.url));
    worker.onmessage = ({ data }) => setLatest({ files, answer: data });
    worker.onerror = () =>
      setLatest({ files, answer: { problem: "The reader could not be loaded.", file: 0 } });
    worker.postMessage({ files } satisfies WorkerRequest);
    reader.current = worker;
    return () => worker.terminate();
  }, [files]);

  useEffect(
    () => reader.current?.postMessage({ filter, place } satisfies WorkerRequest),
    [files, filter, place],
  );

  return {
    answer: latest?.files === files ? latest.answer : undefined,
    write: (format, title) =>
      new Promise((resolve, reject) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => (data instanceof Blob ? resolve(data) : reject(data));
        reader.current?.postMessage({ format, title } satisfies WorkerRequest, [port2]);
      }),
  };
}
