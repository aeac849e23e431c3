import type { ReactNode } from "react";
import styles from "./Notice.module.css";

interface NoticeProps {
  tone?: "plain" | "good" | "warning" | "danger";
  /** A button that deals with the matter. */
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = "plain", action, children }: NoticeProps): ReactNode {
  return (
    <div className={styles.notice} data-tone={tone} role={tone === "danger" ? "alert" : "note"}>
      <div className={styles.text}>{children}</div>
      {action}
    </div>
  );
}
