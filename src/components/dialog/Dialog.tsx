import clsx from "clsx";
import type { ReactNode } from "react";
import { createPortal } from "react-dom";
import { Button } from "../button/Button";
import { UnsavedNotice } from "../storage/UnsavedNotice";
import styles from "./dialog.module.css";

interface DialogProps {
  title: string;
  className?: string;
  onClose(): void;
  children: ReactNode;
}

const showModal = (dialog: HTMLDialogElement | null) => dialog?.showModal();

/** Lies outside whatever opened it, so that it takes none of that element's styles or zoom. */
export function Dialog({ title, className, onClose, children }: DialogProps): ReactNode {
  return createPortal(
    <dialog
      ref={showModal}
      className={clsx(styles.dialog, className)}
      aria-label={title}
      onClose={(event) => event.target === event.currentTarget && onClose()}
    >
      <form method="dialog" className={styles.heading}>
        <h2>{title}</h2>
        <Button quiet type="submit">
          Close
        </Button>
      </form>
      {children}
      <UnsavedNotice />
    </dialog>,
    document.body,
  );
}
