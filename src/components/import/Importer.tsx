import { useState, type ReactNode } from "react";
import { MAX_IMPORT_BYTES, TOO_LARGE, type ImportOptions } from "../../core/import/reading";
import type { ViewOptions } from "../../core/links/link";
import type { Result } from "../../core/result";
import { Button } from "../button/Button";
import { WholeResultContext } from "../export/whole-result";
import { ManualLink } from "../notice/ManualLink";
import { Notice } from "../notice/Notice";
import { ResultView } from "../results/ResultView";
import { ShareButton } from "../share/ShareButton";
import { CaseBar, countOf } from "./CaseBar";
import { DropZone } from "./DropZone";
import { useImport } from "./use-import";
import type { Choice, ImportedFile, Shown } from "./worker";
import styles from "./import.module.css";

const FROM_THE_START: Choice = { filter: "", place: 0 };

export function Importer(): ReactNode {
  const [files, setFiles] = useState<ImportedFile[]>([]);
  const [refusal, setRefusal] = useState<{ name: string; problem: string }>();
  const [choice, setChoice] = useState(FROM_THE_START);
  const [viewOptions, setViewOptions] = useState<ViewOptions>({});
  const { answer, write } = useImport(files, choice);

  function replace(place: number, given: ImportedFile[]): void {
    const refused = refusalOf(given);
    setRefusal(refused);
    if (refused) return;
    setFiles(given.length === 2 ? given : files.toSpliced(place, 1, ...given));
    setChoice(FROM_THE_START);
  }

  const labels =
    files.length > 1 ? ["Before", "After"] : ["Results", "Compare with"].slice(0, files.length + 1);
  const unread = answer && "problem" in answer ? files[answer.file] : undefined;
  return (
    <main className={styles.importer}>
      <h1>Bring your own results</h1>
      <p>
        JSON, CSV, Markdown, HTML or console output from JMH or BenchmarkDotNet, or a column of numbers. It is
        read in this browser, and nothing is uploaded.{" "}
        <ManualLink to="/manual/import">What can be read</ManualLink>
      </p>
      <div className={styles.zones}>
        {labels.map((label, place) => (
          <DropZone
            key={place}
            label={label}
            file={files[place]}
            onGive={(given) => replace(place, given)}
            onRemove={() => replace(place, [])}
          />
        ))}
      </div>
      {files.length === 2 && (
        <div>
          <Button quiet onClick={() => replace(0, files.toReversed())}>
            Swap before and after
          </Button>
        </div>
      )}
      {refusal && <Problem {...refusal} onSettle={() => {}} />}
      <p role="status">{files.length > 0 && !answer && "Reading…"}</p>
      {answer && "problem" in answer && unread && (
        <Problem
          {...answer}
          name={unread.name}
          onSettle={(options) => replace(answer.file, [{ ...unread, ...options }])}
        />
      )}
      {answer && "part" in answer && answer.mismatch && (
        <Notice tone="warning">{answer.mismatch} The note under the chart says why.</Notice>
      )}
      {answer && "part" in answer && (
        <section className={styles.result} aria-label="Result">
          <CaseBar shown={answer} filter={choice.filter} onChoose={setChoice}>
            {answer.matching > 0 && <ShareButton result={toShare(answer)} viewOptions={viewOptions} />}
          </CaseBar>
          <WholeResultContext value={{ caseCount: answer.matching, write }}>
            <ResultView
              title={files.map(({ name }) => name).join(" and ")}
              recorded={answer.part}
              recordedCharts={{ findings: answer.findings, panels: {} }}
              viewOptions={viewOptions}
              onViewOptions={setViewOptions}
            />
          </WholeResultContext>
        </section>
      )}
    </main>
  );
}

function refusalOf(given: ImportedFile[]): { name: string; problem: string } | undefined {
  if (given.length > 2)
    return { name: `The set of ${given.length} files`, problem: "Choose one file, or two to compare." };
  const large = given.find(({ contents }) => contents.size > MAX_IMPORT_BYTES);
  return large && { name: large.name, problem: TOO_LARGE };
}

/** A link holds the cases on show, so it must say that there were others. */
function toShare(shown: Shown): Result {
  const { part, total, shared } = shown;
  if (part.cases.length === total) return part;
  const note = `This link holds ${countOf(shown)}${shared && `: ${shared}`}.`;
  return { ...part, notes: [note, ...part.notes] };
}

const choices: Record<keyof ImportOptions, Record<string, ImportOptions>> = {
  decimal: {
    "1,234 is over a thousand": { decimal: "point" },
    "1,234 is just over one": { decimal: "comma" },
  },
  unit: Object.fromEntries(["ns", "µs", "ms", "s", "ops/s"].map((unit) => [unit, { unit }])),
};

interface ProblemProps {
  name?: string;
  problem: string;
  settledBy?: keyof ImportOptions;
  onSettle(options: ImportOptions): void;
}

/** Why a file was not read and, where its owner can settle the matter, the choices. */
function Problem({ name, problem, settledBy, onSettle }: ProblemProps): ReactNode {
  const buttons = Object.entries(settledBy ? choices[settledBy] : {}).map(([label, options]) => (
    <Button key={label} onClick={() => onSettle(options)}>
      {label}
    </Button>
  ));
  return (
    <Notice tone="danger" action={buttons}>
      <strong>{name} was not read.</strong> {problem}
    </Notice>
  );
}
