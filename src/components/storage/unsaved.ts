/** What the browser has refused to store. It stays here, for the reader to take, until a later write succeeds. */

/** One thing of the reader's, in a form that they can use again without this browser. */
export interface Rescue {
  /** Such as "Your edits to Sums.java". It is shown, so it holds no key. */
  title: string;
  /** A sentence on how to use the text again. */
  use: string;
  text: string;
  fileName: string;
}

interface Failure {
  rescues: Rescue[];
  retry?(): void;
}

const failures = new Map<string, Failure>();
let abandoned = 0;
const listeners = new Set<() => void>();
let all: Rescue[] = [];

function announce(): void {
  all = [...failures.values()].reverse().flatMap(({ rescues }) => rescues);
  listeners.forEach((listener) => listener());
}

export const unsaved = {
  /** What failed last comes first. */
  read: (): Rescue[] => all,
  subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },

  /** Takes the place of any earlier failure under that key. */
  add(key: string, failure: Failure): void {
    failures.set(key, failure);
    announce();
  },

  remove(key: string): void {
    if (failures.delete(key)) announce();
  },

  /** For when later writes under this key will no longer hold what failed. It then stays on offer. */
  abandon(key: string): void {
    const failure = failures.get(key);
    if (failure) failures.set(`abandoned:${++abandoned}`, { rescues: failure.rescues });
    unsaved.remove(key);
  },

  /** Writes again what failed under the keys that begin so. */
  retry(prefix = ""): void {
    for (const [key, { retry }] of [...failures]) if (key.startsWith(prefix)) retry?.();
  },
};
