import { useSyncExternalStore } from "react";
import type { ZodType } from "zod";

type Check<Value> = (value: unknown) => value is Value;

export function listOf<Item>(schema: ZodType<Item>): Check<Item[]> {
  return (value): value is Item[] => schema.array().safeParse(value).success;
}

/** One value in localStorage, kept as `{version, value}`. */
export interface StorageEntry<Value> {
  /** A value that has another version, or that is not what `isValid` expects, reads as absent. */
  load(): Value | undefined;
  /** Returns false if the browser refused to keep the value, or if it grew and would not leave `spare` characters free. */
  save(value: Value | undefined, spare?: number): boolean;
}

const SPARE_KEY = "benchbook:spare";

/** No browser tells how much room is left, so the spare room is filled for as long as the writing takes. */
function setItem(key: string, text: string, spare: number): void {
  const isGrowing = spare > 0 && text.length > (localStorage.getItem(key)?.length ?? 0);
  try {
    if (isGrowing) localStorage.setItem(SPARE_KEY, " ".repeat(spare));
    localStorage.setItem(key, text);
  } finally {
    if (isGrowing) localStorage.removeItem(SPARE_KEY);
  }
}

export function storageEntry<Value>(
  name: string,
  version: number,
  isValid: Check<Value>,
  onChangeInOtherTab: () => void,
): StorageEntry<Value> {
  const key = `benchbook:${name}`;
  if (typeof window === "undefined") return { load: () => undefined, save: () => false };
  window.addEventListener("storage", (event) => event.key === key && onChangeInOtherTab());
  return {
    load() {
      try {
        const saved = JSON.parse(localStorage.getItem(key) ?? "{}");
        return saved.version === version && isValid(saved.value) ? saved.value : undefined;
      } catch {
        return undefined;
      }
    },
    save(value, spare = 0) {
      try {
        if (value === undefined) localStorage.removeItem(key);
        else setItem(key, JSON.stringify({ version, value }), spare);
        return true;
      } catch {
        return false;
      }
    },
  };
}

/** An entry that all components and tabs share. A value that the browser refuses lasts as long as the page. */
export interface Stored<Value> {
  read(): Value | undefined;
  write(value: Value | undefined): void;
  subscribe(listener: () => void): () => void;
}

const opened = new Map<string, Stored<unknown>>();

export function stored<Value>(name: string, version: number, isValid: Check<Value>): Stored<Value> {
  if (opened.has(name)) return opened.get(name) as Stored<Value>;
  const listeners = new Set<() => void>();
  const entry: StorageEntry<Value> = storageEntry(name, version, isValid, () => set(entry.load()));
  let current = entry.load();

  function set(value: Value | undefined): void {
    current = value;
    listeners.forEach((listener) => listener());
  }

  const shared: Stored<Value> = {
    read: () => current,
    write(value) {
      entry.save(value);
      set(value);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  opened.set(name, shared);
  return shared;
}

export function useStored<Value>(slot: Stored<Value>): Value | undefined {
  return useSyncExternalStore(slot.subscribe, slot.read, () => undefined);
}
