import { useState, type ReactNode } from "react";
import { Button } from "../button/Button";
import { Notice } from "../notice/Notice";
import { useAction } from "../waiting/use-action";
import { deleteLink, type Deletion } from "./own-links";
import styles from "./pages.module.css";

/** Uses a delete token that its owner has kept outside the browser. Opening the page deletes nothing. */
export function DeletePage({ id, deleteToken }: Deletion): ReactNode {
  const { attempt, isBusy, problem } = useAction();
  const [isDeleted, setIsDeleted] = useState(false);
  async function remove(): Promise<void> {
    await deleteLink(window.location.origin, { id, deleteToken });
    setIsDeleted(true);
  }
  const button = (
    <Button disabled={isBusy} onClick={() => attempt(remove)}>
      Delete the link
    </Button>
  );
  return (
    <main className={styles.page}>
      <header>
        <h1>Delete a short link</h1>
      </header>
      {isDeleted ? (
        <Notice tone="good">The link has been deleted.</Notice>
      ) : (
        <Notice tone="warning" action={button}>
          This deletes <a href={`/s/${id}`}>the link {id}</a> for everyone who has it.
        </Notice>
      )}
      {problem && <Notice tone="danger">{problem}</Notice>}
    </main>
  );
}
