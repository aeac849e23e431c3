import { setMaxListeners } from "node:events";
import { vi } from "vitest";

/** Its items are its own keys, as in a browser. */
class FakeStorage {
  getItem(key: string): string | null {
    return this[key] ?? null;
  }
  setItem(key: string, value: string): void {
    this[key] = value;
  }
  removeItem(key: string): void {
    delete this[key];
  }
}

/** Gives the code under test a new browser, whose storage holds these items. */
export function openBrowser(local: Record<string, string> = {}, session: Record<string, string> = {}): void {
  const channels: BroadcastChannel[] = [];
  class BroadcastChannel {
    onmessage?(): void;
    constructor(readonly name: string) {
      channels.push(this);
    }
    postMessage(): void {
      for (const other of channels) if (other !== this && other.name === this.name) other.onmessage?.();
    }
  }
  vi.stubGlobal("window", Object.assign(new EventTarget(), { BroadcastChannel }));
  setMaxListeners(0, window);
  vi.stubGlobal("localStorage", Object.assign(new FakeStorage(), local));
  vi.stubGlobal("sessionStorage", Object.assign(new FakeStorage(), session));
}

export function tellOfOtherTab(key: string): void {
  window.dispatchEvent(Object.assign(new Event("storage"), { key }));
}

/** Lets every promise that can settle do so. */
export const settle = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));
