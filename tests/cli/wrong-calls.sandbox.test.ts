import { expect, test } from "vitest";
import { greeting } from "../support/programs";
import { benchbook } from "../support/server";
import { folderWith } from "./folder";

const cwd = folderWith({
  "Main.java": greeting.source,
  "notes.txt": greeting.source,
  "Empty.java": "\n",
  "Huge.java": "x".repeat(200_000),
  "Latin.cs": Buffer.from("class Größe {}", "latin1"),
});
const call = (line, env = {}) => benchbook(line.split(" "), { cwd, env }).exit;

test.each([
  ["frobnicate", /unknown command/],
  ["run", /missing required argument/],
  ["run Missing.java", /no file Missing.java/],
  ["run .", /is a folder/],
  ["run notes.txt", /--language with one of: java, scala, csharp/],
  ["run Empty.java", /source is empty/],
  ["run Huge.java", /too large.*128 KB/],
  ["run Latin.cs", /not UTF-8/],
  ["run Main.java --runtime jdk-8", /Unknown runtime.*jdk-25, jdk-21/],
  ["run Main.java --preset fast", /Unknown preset.*quick, thorough/],
  ["run Main.java --knob heap", /name=value/],
  ["run Main.java --knob heap=3g", /no value "3g".*64m/],
  ["run Main.java --compare runtime=jdk-25", /two values or more/],
  ["run Main.java --compare turbo=on,off", /no knob "turbo".*collector/],
  ["run Main.java --server localhost:3000", /starts with http/],
  ["record nowhere", /no file or folder nowhere/],
  ["serve --port http", /0 to 65535/],
  ["serve --host=", /--host is empty/],
  ["serve --allow-origin https://*.example", /no wildcard/],
  ["serve --public-url https://bench.example/book", /scheme, host and port alone/],
  ["serve --no-isolation --host 0.0.0.0", /--host 0.0.0.0 cannot be used with --no-isolation/],
  ["serve --no-isolation --public-url https://bench.example", /--public-url cannot be used/],
  ["serve --no-isolation --allow-origin https://book.example", /--allow-origin cannot be used/],
])("`benchbook %s` exits with 2 and says why", async (line, message) => {
  expect(await call(line)).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("a limit that is no number is a wrong call", async () => {
  const exit = await call("run Main.java", { BENCHBOOK_MAX_CASES: "many" });
  expect(exit).toMatchObject({ code: 2, stderr: expect.stringContaining("BENCHBOOK_MAX_CASES") });
});

test("with --json, a wrong call still prints one JSON document", async () => {
  const { code, stdout } = await call("run Missing.java --json");
  expect([code, JSON.parse(stdout)]).toEqual([2, { message: "There is no file Missing.java." }]);
});

test("help exits with 0", async () => {
  expect(await call("run --help")).toMatchObject({ code: 0, stdout: expect.stringContaining("Examples:") });
});
