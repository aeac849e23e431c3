import "./without-eval";

export { fetchCompletions, fetchDiagnostics, fetchStatus } from "./queries";
export { followRun } from "./follow-run";
export { resultSchema } from "../../../core/result";
