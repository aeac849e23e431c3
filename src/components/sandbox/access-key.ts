import { useEffect } from "react";
import { stored, useStored } from "../storage/stored";

const JOIN_LINK = /^#key=([\w-]+)$/;

const isKeyring = (value: unknown): value is Record<string, string> =>
  typeof value === "object" && value !== null && Object.values(value).every((key) => typeof key === "string");

/** By the sandbox's address, so that a key never goes to another sandbox. */
const keyring = stored("access-keys", 1, isKeyring);

/** A join link may be old or cut short, so its key waits here until the sandbox refuses the saved one. */
const offered = stored("offered-access-keys", 1, isKeyring);

export const offeredKeyFor = (address: string): string | undefined => offered.read()?.[address];

export const keyFor = (address: string): string | undefined => keyring.read()?.[address];

export const keepKey = (address: string, key: string): void =>
  keyring.write({ ...keyring.read(), [address]: key });

export function useHasKey(address: string | undefined): boolean {
  return Boolean(useStored(keyring)?.[address ?? ""]);
}

/** Keeps the key of a join link, and takes it out of the address bar, from where it would be copied or projected. */
export function useJoinLink(siteSandbox: string | undefined): void {
  useEffect(() => {
    if (!siteSandbox) return;
    const join = (): void => {
      const { hash, pathname, search } = window.location;
      const key = JOIN_LINK.exec(hash)?.[1];
      if (!key) return;
      if (keyFor(siteSandbox)) offered.write({ ...offered.read(), [siteSandbox]: key });
      else keepKey(siteSandbox, key);
      window.history.replaceState(window.history.state, "", pathname + search);
    };
    join();
    window.addEventListener("hashchange", join);
    return () => window.removeEventListener("hashchange", join);
  }, [siteSandbox]);
}
