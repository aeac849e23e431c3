/** What JMH says of how a benchmark ran. */
import { remembered } from "../../remembered";
import { observedOf, type Conditions } from "../reading";

/** Under the names that they have in JMH's JSON. */
export interface Settings {
  threads?: number;
  jdkVersion?: string;
  vmName?: string;
  jvmArgs?: string[];
  measurementBatchSize?: number;
}

/** Nearly every JVM is one of these, so naming it would tell nothing. */
const HOTSPOT = /^(OpenJDK|Java HotSpot|VM )/;
const COLLECTOR = /^-XX:\+Use(Serial|Parallel|G1|Z|Shenandoah|Epsilon|ConcMarkSweep)GC$/;

export function conditionsOf(settings: Settings): Conditions {
  const { threads, jdkVersion, vmName, jvmArgs: flags, measurementBatchSize } = settings;
  const collector = COLLECTOR.exec(flags?.findLast((flag) => COLLECTOR.test(flag)) ?? "")?.[1];
  const maker = vmName && !HOTSPOT.test(vmName) ? ` (${vmName})` : "";
  const observed = observedOf({
    runtime: jdkVersion && `JDK ${jdkVersion}${maker}`,
    collector: collector === "Z" ? "ZGC" : collector,
    batchSize: measurementBatchSize?.toString(),
  });
  return { threads, flags, observed };
}

/** What one line of a log says. */
export const settingsIn = remembered((line: string): Settings | undefined => {
  const [, key, value = ""] = /^# (VM version|VM options|Threads|Measurement): (.*)/.exec(line) ?? [];
  switch (key) {
    case "VM version": {
      const [, jdkVersion, vmName] = /^JDK ([^,]+)(?:, ([^,]+))?/.exec(value) ?? [];
      return { jdkVersion, vmName };
    }
    case "VM options":
      return { jvmArgs: value === "<none>" ? [] : value.split(/ (?=-)/) };
    case "Threads":
      return { threads: parseInt(value) || undefined };
    case "Measurement":
      return { measurementBatchSize: Number(/ (\d{1,10}) calls per op/.exec(value)?.[1] ?? 1) };
  }
});
