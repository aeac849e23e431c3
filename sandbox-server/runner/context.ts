import type { RunRequest } from "../../src/core/request";
import type { RunContext } from "../../src/core/result";
import { requestedSetups, setupOf } from "../../src/core/setup";
import { mainText, sameSource } from "../../src/core/source";
import { machine } from "./machine";

/** What a result says of its own making: what was asked for, when, and on which machine. */
export function contextOf(request: RunRequest, isolated: boolean): RunContext {
  const { language, source, preset = "quick", knobs = {} } = request;
  const base = setupOf(request);
  const compare = requestedSetups(request).map(({ series = "", runtime, knobs, source: own }) => ({
    series,
    runtime,
    knobs,
    ...(!sameSource(own, base.source) && { source: mainText(own) }),
  }));
  const time = new Date().toISOString();
  return {
    language,
    source,
    runtime: base.runtime,
    preset,
    knobs,
    ...(request.compare && { compare }),
    ...(request.methods && { methods: request.methods }),
    ...(request.answersDiffer && { answersDiffer: true }),
    time,
    machine,
    isolated,
  };
}
