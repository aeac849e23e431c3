import Heading from "@theme/Heading";
import type { ReactNode } from "react";
import type { ExampleData } from "../../plugin/example-data";
import { Workbench } from "../workbench/Workbench";
import styles from "./Example.module.css";

interface ExampleProps {
  /** The plugin supplies this from the `src` that the author writes. */
  data: ExampleData;
  /** The explanation. */
  children?: ReactNode;
}

export function Example({ data, children }: ExampleProps): ReactNode {
  const { id, title, question } = data.example;
  return (
    <section className={styles.example} data-example={id} aria-label={title}>
      <header>
        <Heading as="h3" id={id.replace("/", "-")} className={styles.title}>
          {title}
        </Heading>
        <p className={styles.question}>{question}</p>
      </header>
      <Workbench key={id} data={data}>
        {children && <div className={`bb-prose ${styles.explanation}`}>{children}</div>}
      </Workbench>
    </section>
  );
}
