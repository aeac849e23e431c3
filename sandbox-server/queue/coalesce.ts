/** Runs a task one call at a time. All who ask while it runs share its next call. The task must not reject. */
export function coalesce(task: () => Promise<unknown>): () => Promise<unknown> {
  let latest: Promise<unknown> = Promise.resolve();
  let isAsked = false;
  return () => {
    if (isAsked) return latest;
    isAsked = true;
    return (latest = latest.then(() => {
      isAsked = false;
      return task();
    }));
  };
}
