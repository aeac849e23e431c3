import { expect, test, vi } from "vitest";
import { openBrowser, tellOfOtherTab } from "./fake-browser";

const rescueTokens = (tokens) => tokens.map((text) => ({ title: text, use: "", text, fileName: "" }));

/** A new page, whose storage takes so many characters. */
async function openPage(room: number, userAgent = "Chrome") {
  vi.resetModules();
  openBrowser();
  const persist = vi.fn(async () => true);
  Object.assign(window, { navigator: { userAgent, storage: { persist } } });
  const { setItem } = localStorage;
  Object.defineProperty(localStorage, "setItem", {
    value(key, text) {
      if (Object.values({ ...localStorage, [key]: text }).join("").length > room) throw new Error("Quota");
      setItem.call(localStorage, key, text);
    },
  });
  const { stored, disposable } = await import("../../src/components/storage/stored");
  const { unsaved } = await import("../../src/components/storage/unsaved");
  return {
    stored,
    persist,
    tokens: stored("tokens", 1, Array.isArray, rescueTokens),
    filler: stored("filler", 1, (value) => typeof value === "string", disposable),
    offered: () => unsaved.read().map(({ text }) => text),
  };
}

test("only what storage lacks is offered, until another write makes room for it", async () => {
  const { tokens, filler, offered } = await openPage(100);
  tokens.write(["old"]);
  filler.write("x".repeat(45));
  tokens.write(["new", "old"]);
  expect([tokens.read(), offered()]).toEqual([["new", "old"], ["new"]]);
  filler.write(undefined);
  expect([JSON.parse(localStorage.getItem("benchbook:tokens")).value, offered()]).toEqual([
    ["new", "old"],
    [],
  ]);
});

test("a value says that it is not saved unless it is declared disposable", async () => {
  const { stored, filler, offered } = await openPage(0);
  filler.write("x");
  stored("other", 1, Array.isArray).write([7]);
  expect(offered().map((text) => JSON.parse(text))).toEqual([[7]]);
});

test("what failed stays on offer when another tab's value takes its place", async () => {
  const { tokens, offered } = await openPage(50);
  const long = "x".repeat(50);
  tokens.write([long]);
  localStorage.setItem("benchbook:tokens", '{"version":1,"value":["a"]}');
  tellOfOtherTab("benchbook:tokens");
  tokens.write([...tokens.read(), "b"]);
  expect([tokens.read(), offered()]).toEqual([["a", "b"], [long]]);
});

test("where storage is blocked, values last as long as the page, and are offered", async () => {
  const { stored, offered } = await openPage(0);
  vi.stubGlobal("localStorage", undefined);
  const tokens = stored("blocked", 1, Array.isArray, rescueTokens);
  tokens.write(["a"]);
  expect([tokens.read(), offered()]).toEqual([["a"], ["a"]]);
});

test.each([
  ["Chrome", 1],
  ["Firefox", 0],
])("%s is asked to persist %i times for something worth keeping", async (browser, times) => {
  const { tokens, filler, persist } = await openPage(1000, browser);
  filler.write("x");
  expect(persist).not.toHaveBeenCalled();
  for (const token of ["a", "b"]) tokens.write([token]);
  expect(persist).toHaveBeenCalledTimes(times);
});
