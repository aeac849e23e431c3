import { ESLint } from "eslint";
import { expect, test } from "vitest";
import { packageRoot } from "../../sandbox-server/package-root";

const eslint = new ESLint({ cwd: packageRoot });

test.each([
  ["src/core/a.ts", "../charts/timeline", false],
  ["src/core/a.ts", "node:fs", false],
  ["src/core/statistics/a.ts", "../result", true],
  ["src/components/a.tsx", "../../sandbox-server/limits", false],
  ["src/components/a.tsx", "@site/sandbox-server/limits", false],
  ["src/components/a.tsx", "../core/result", true],
  ["sandbox-server/a.ts", "./queue/run-queue", false],
  ["sandbox-server/a.ts", "./runner/runner", true],
  ["sandbox-server/jail/a.ts", "../runner/guest", false],
  ["sandbox-server/runner/a.ts", "../runtimes/jvm/adapter", false],
  ["sandbox-server/runner/a.ts", "../../src/core/runtimes", true],
  ["sandbox-server/runtimes/jvm/a.ts", "../dotnet/build", false],
  ["sandbox-server/queue/scheduler/a.ts", "../../runner/runner", false],
  ["sandbox-server/links/a.ts", "../http/errors", false],
  ["sandbox-server/rooms/a.ts", "../links/make-link", false],
  ["sandbox-server/rooms/a.ts", "../../src/core/links/short", true],
  ["sandbox-server/http/a.ts", "../cli/usage", false],
  ["sandbox-server/http/a.ts", "../../src/plugin/options", false],
  ["sandbox-server/cli/a.ts", "../../src/plugin/options", false],
  ["sandbox-server/cli/a.ts", "../../src/examples/load-examples", true],
  ["sandbox-server/cli/a.ts", "../../src/components/notice/Notice", false],
  ["src/charts/a.ts", "../widgets/kit", false],
  ["src/widgets/a.ts", "../components/notice/Notice", false],
  ["src/components/a.tsx", "../plugin/options", false],
  ["src/components/a.tsx", "../site/chapters", false],
  ["src/plugin/a.ts", "../site/chapters", false],
])("%s importing %s is allowed: %s", async (filePath, target, allowed) => {
  const [{ messages }] = await eslint.lintText(`export * from "${target}";\n`, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(allowed ? [] : ["no-restricted-imports"]);
});
