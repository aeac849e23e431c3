import { useSyncExternalStore } from "react";

/** One value in localStorage, kept as `{version, value}` and shared by all components and tabs. */
export interface Stored<Value> {
  read(): Value | undefined;
  /** Returns false if the browser refused to keep the value; it then lasts as long as the page. */
  write(value: Value | undefined): boolean;
  subscribe(listener: () => void): () => void;
}

const opened = new Map<string, Stored<unknown>>();

/** A value that has another version, or that is not what `isValid` expects, reads as absent. */
export function stored<Value>(
  name: string,
  version: number,
  isValid: (value: unknown) => value is Value,
): Stored<Value> {
  if (!opened.has(name)) opened.set(name, open(`benchbook:${name}`, version, isValid));
  return opened.get(name) as Stored<Value>;
}

export function useStored<Value>(slot: Stored<Value>): Value | undefined {
  return useSyncExternalStore(slot.subscribe, slot.read, () => undefined);
}

function open<Value>(
  key: string,
  version: number,
  isValid: (value: unknown) => value is Value,
): Stored<Value> {
  const listeners = new Set<() => void>();
  let current: Value | undefined;

  function load(): Value | undefined {
    try {
      const saved = JSON.parse(localStorage.getItem(key) ?? "{}");
      return saved.version === version && isValid(saved.value) ? saved.value : undefined;
    } catch {
      return undefined;
    }
  }

  function set(value: Value | undefined): void {
    current = value;
    listeners.forEach((listener) => listener());
  }

  if (typeof window !== "undefined") {
    current = load();
    window.addEventListener("storage", (event) => event.key === key && set(load()));
  }

  return {
    read: () => current,
    write(value) {
      set(value);
      try {
        if (value === undefined) localStorage.removeItem(key);
        else localStorage.setItem(key, JSON.stringify({ version, value }));
        return true;
      } catch {
        return false;
      }
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
