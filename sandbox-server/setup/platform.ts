const names: Partial<Record<NodeJS.Platform, string>> = { darwin: "macOS", win32: "Windows" };

/** Says why there can be no jail here, and how to run code all the same. Undefined on Linux. */
export function platformProblem(): string | undefined {
  if (process.platform === "linux") return undefined;
  return [
    `The jail needs Linux, and this is ${names[process.platform] ?? process.platform}. There are three ways to run code:`,
    "  - Use a remote sandbox: enter its address in the page's sandbox setting, or pass --server URL to `benchbook run`.",
    "  - Start Benchbook inside Linux: WSL2 on Windows, or a virtual machine.",
    "  - Pass --no-isolation (`npm start -- --no-isolation`). Code then runs with all your rights, and only loopback is served.",
  ].join("\n");
}
