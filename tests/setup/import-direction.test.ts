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
  ["sandbox-server/jail/a.ts", "../runner/guest", false],
  ["sandbox-server/runner/a.ts", "../runtimes/jvm/adapter", false],
  ["sandbox-server/runner/a.ts", "../../src/core/runtimes", true],
])("%s importing %s is allowed: %s", async (filePath, target, allowed) => {
  const [{ messages }] = await eslint.lintText(`export * from "${target}";\n`, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(allowed ? [] : ["no-restricted-imports"]);
});
