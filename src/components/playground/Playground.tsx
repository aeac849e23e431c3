import type { ReactNode } from "react";
import { Button } from "../button/Button";
import { disposable, stored, useStored } from "../storage/stored";
import { Workbench } from "../workbench/Workbench";
import { templates } from "./templates";
import styles from "./Playground.module.css";

const lastTemplate = stored("template", 1, (value) => typeof value === "string", disposable);

export function Playground(): ReactNode {
  const chosen = useStored(lastTemplate);
  const example = templates.find(({ id }) => id === chosen) ?? templates[0];
  return (
    <main className={styles.playground}>
      <header>
        <div>
          <h1>Playground</h1>
          <p>Start from a template, or paste a benchmark of your own. This browser keeps what you write.</p>
        </div>
        <div className={styles.templates} role="group" aria-label="Template">
          {templates.map(({ id, title }) => (
            <Button key={id} aria-pressed={id === example.id} onClick={() => lastTemplate.write(id)}>
              {title}
            </Button>
          ))}
        </div>
      </header>
      <Workbench key={example.id} data={{ example }} />
    </main>
  );
}
