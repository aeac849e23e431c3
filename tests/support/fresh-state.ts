// Fast files share a process, so that libraries load once. Nothing else passes from one file to the next.
import { afterAll, vi } from "vitest";

vi.resetModules();
afterAll(() => void vi.unstubAllGlobals().unstubAllEnvs().useRealTimers());
