// A thread of its own, so that the work of making the load is not taken for the server's delay.
import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";

/** Posts how many milliseconds each answer took. */
for (;;) {
  const start = performance.now();
  await new Promise((resolve) =>
    get(`${workerData}/api/health`, (answer) => answer.resume().on("end", resolve)),
  );
  parentPort?.postMessage(performance.now() - start);
  await sleep(5);
}
