import { useEffect, useId, useState, type ReactNode } from "react";
import { checkedSample, MOST_VALUES, parseSample } from "../../widgets/kit/parse-sample";
import type { Problem, Sample } from "../../widgets/kit/scene";
import { lastRun, type LastRun } from "../storage/last-run";
import { ChoiceField } from "./ControlField";
import styles from "./controls.module.css";

const [LAST_RUN, PASTED] = ["My last run", "Pasted"];

interface Picked {
  source: string;
  run?: LastRun;
  /** Which of the run's cases. */
  label?: string;
  text: string;
}

interface SamplePickerProps {
  /** What to call the scene's own numbers. */
  own: string;
  onPick(sample: Sample | undefined): void;
}

export function SamplePicker({ own, onPick }: SamplePickerProps): ReactNode {
  const hintId = useId();
  const [picked, setPicked] = useState<Picked>({ source: own, text: "" });
  const [found, setFound] = useState<Sample | Problem>();
  const { source, run, label, text } = picked;
  const options = run?.cases.map((item) => item.label) ?? [];
  const isProblem = found !== undefined && "problem" in found;

  function pick(change: Partial<Picked>): void {
    const next = { ...picked, ...change };
    const sample = sampleOf(next);
    setPicked(next);
    setFound(sample);
    onPick(sample && "values" in sample ? sample : undefined);
  }

  // A run that ends while this source is chosen takes the place of the one before.
  useEffect(() => {
    if (source === LAST_RUN) return lastRun.subscribe(() => pick({ run: lastRun.read() }));
  });

  return (
    <div className={styles.sample}>
      <ChoiceField
        control={{ label: "Numbers", options: [own, LAST_RUN, PASTED] }}
        value={source}
        onChange={(source) => pick({ source, run: lastRun.read(), label: undefined })}
      />
      {source === LAST_RUN && run && (
        <ChoiceField
          control={{ label: run.title, options }}
          value={label ?? options[0] ?? ""}
          onChange={(label) => pick({ label })}
        />
      )}
      {source === PASTED && (
        <div className={styles.field}>
          <textarea
            rows={3}
            value={text}
            placeholder="12.5 13.1 12.8 …"
            spellCheck={false}
            aria-label="Your numbers"
            aria-invalid={isProblem}
            aria-describedby={hintId}
            onChange={({ target }) => pick({ text: target.value })}
          />
        </div>
      )}
      {source !== own && (
        <p id={hintId} className={styles.hint} data-problem={isProblem} aria-live="polite">
          {hintOf(found, source)}
        </p>
      )}
    </div>
  );
}

function sampleOf({ source, run, label, text }: Picked): Sample | Problem | undefined {
  if (source === PASTED) return text.trim() === "" ? undefined : parseSample(text);
  if (source !== LAST_RUN) return undefined;
  const item = run?.cases.find((item) => item.label === label) ?? run?.cases[0];
  if (!item) return { problem: "You have no run yet. Run any example, or the playground, and come back." };
  return checkedSample({ values: item.samples.slice(0, MOST_VALUES), unit: item.unit });
}

function hintOf(found: Sample | Problem | undefined, source: string): string {
  if (!found) return "Put spaces or line breaks between them. They stay in your browser.";
  if ("problem" in found) return found.problem;
  const { length } = found.values;
  const count = `${length.toLocaleString("en-GB")} numbers`;
  if (source === PASTED) return `Read ${count}.`;
  return `Read ${length === MOST_VALUES ? "the first " : ""}${count}. Disturbed samples are left out.`;
}
