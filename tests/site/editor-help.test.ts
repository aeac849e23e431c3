import { afterEach, expect, test, vi } from "vitest";
import { fetchDiagnostics } from "../../src/components/sandbox/client/queries";

const request = { language: "java", source: "class A {}" } as const;
const refusal = (status: number, headers = {}) => Response.json({ message: "No." }, { status, headers });

function serverAnswers(...answers: Response[]) {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  return vi.spyOn(globalThis, "fetch").mockImplementation(async () => answers.shift());
}

afterEach(() => void (vi.useRealTimers(), vi.restoreAllMocks()));

test("a check is asked for again when a busy sandbox says", async () => {
  const busy = [503, 429].map((status) => refusal(status, { "retry-after": "2" }));
  const fetch = serverAnswers(...busy, Response.json({ diagnostics: [] }));
  const askedAt = [];
  const onBusy = () => {
    askedAt.push(fetch.mock.calls.length);
    setImmediate(() => vi.advanceTimersByTime(2000));
  };
  expect(await fetchDiagnostics("", request, new AbortController().signal, onBusy)).toEqual([]);
  expect(askedAt).toEqual([1, 2]);
});

test("a check is not asked for again after another refusal, or once the text has changed", async () => {
  const fetch = serverAnswers(refusal(422), refusal(503, { "retry-after": "1" }));
  const typing = new AbortController();
  await expect(fetchDiagnostics("", request, typing.signal)).rejects.toThrow("No.");
  const onBusy = () => (typing.abort(new Error("typed")), setImmediate(() => vi.advanceTimersByTime(1000)));
  await expect(fetchDiagnostics("", request, typing.signal, onBusy)).rejects.toThrow("typed");
  expect(fetch).toHaveBeenCalledTimes(2);
});
