import { useSyncExternalStore } from "react";
import type { ZodType } from "zod";
import { askToPersist } from "./persist";
import { unsaved, type Rescue } from "./unsaved";

const PREFIX = "benchbook:";

type Check<Value> = (value: unknown) => value is Value;

export function listOf<Item>(schema: ZodType<Item>): Check<Item[]> {
  return (value): value is Item[] => schema.array().safeParse(value).success;
}

/** What the reader is offered of a value that cannot be stored: one rescue for each thing in it. */
export type Rescuer<Value> = (value: Value) => Rescue[];

/** For a value that holds nothing of the reader's, so that its loss is not worth a notice. */
export const disposable: Rescuer<unknown> = () => [];

const asJson =
  (name: string): Rescuer<unknown> =>
  (value) => [
    {
      title: `The stored value “${name}”`,
      use: "It is written as JSON.",
      text: JSON.stringify(value, undefined, 2),
      fileName: `${name}.json`,
    },
  ];

/** One value in localStorage, kept as `{version, value}`. */
export interface StorageEntry<Value> {
  /** A value that has another version, or that is not what `isValid` expects, reads as absent. */
  load(): Value | undefined;
  /** If the browser refuses the value, the page says so and offers it to the reader. */
  save(value: Value | undefined): void;
}

export function storageEntry<Value>(
  name: string,
  version: number,
  isValid: Check<Value>,
  rescuer: Rescuer<Value>,
  onChangeInOtherTab: () => void,
): StorageEntry<Value> {
  const key = PREFIX + name;
  if (typeof window === "undefined") return { load: () => undefined, save() {} };
  const rescuesOf = (value?: Value): Rescue[] => (value === undefined ? [] : rescuer(value));
  window.addEventListener("storage", (event) => {
    if (event.key !== key) return;
    unsaved.abandon(key);
    onChangeInOtherTab();
  });

  function load(): Value | undefined {
    try {
      const saved = JSON.parse(localStorage.getItem(key) ?? "{}");
      return saved.version === version && isValid(saved.value) ? saved.value : undefined;
    } catch {
      return undefined;
    }
  }

  function write(value: Value | undefined): boolean {
    try {
      if (value === undefined) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify({ version, value }));
    } catch {
      const held = new Set(rescuesOf(load()).map(({ text }) => text));
      const rescues = rescuesOf(value).filter(({ text }) => !held.has(text));
      unsaved.add(key, { rescues, retry: () => write(value) });
      return false;
    }
    unsaved.remove(key);
    if (rescuesOf(value).length > 0) askToPersist();
    return true;
  }

  return {
    load,
    save(value) {
      // This write may have made room for those that failed.
      if (write(value)) unsaved.retry(PREFIX);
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

export function stored<Value>(
  name: string,
  version: number,
  isValid: Check<Value>,
  rescuer: Rescuer<Value> = asJson(name),
): Stored<Value> {
  if (opened.has(name)) return opened.get(name) as Stored<Value>;
  const listeners = new Set<() => void>();
  const entry: StorageEntry<Value> = storageEntry(name, version, isValid, rescuer, () => set(entry.load()));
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
