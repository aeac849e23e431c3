import { execFileSync } from "node:child_process";
import path from "node:path";
import { expect, test } from "vitest";
import { packageRoot } from "../../sandbox-server/package-root";
import { folderWith } from "../cli/folder";

const disk = folderWith({});

test("a full disk gives an error, damages nothing, and lets a link be deleted", () => {
  const onSmallDisk = 'mount -t tmpfs -o size=2m tmpfs "$0" && cd "$0" && exec "$@"';
  const script = [
    process.execPath,
    "--import",
    path.join(packageRoot, "node_modules/tsx/dist/loader.mjs"),
    path.join(packageRoot, "tests/links/fill-disk.ts"),
  ];
  const printed = execFileSync("unshare", ["-Urm", "sh", "-c", onSmallDisk, disk, ...script]);
  const refusal = {
    statusCode: 507,
    message: expect.stringContaining("disk is full"),
    isForLog: true,
    before: "kept",
    refused: false,
  };
  expect(JSON.parse(String(printed))).toEqual({
    attempts: [refusal, refusal],
    deleted: null,
    after: "kept too",
    integrity: "ok",
  });
});
