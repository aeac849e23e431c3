import { onTestFinished } from "vitest";
import { EmbeddedQueue } from "../../sandbox-server/queue/embedded-queue";
import { testQueueRules } from "./queue-rules";

testQueueRules((execute, settings, slots) => {
  const queue = new EmbeddedQueue(execute, settings, slots);
  onTestFinished(() => queue.close());
  return [queue, queue];
});
