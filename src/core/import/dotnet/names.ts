import { failed } from "../reading";

/** BenchmarkDotNet puts a description that has spaces between single quotes. */
export const unquoted = (title: string): string => title.replace(/^'(.*)'$/, "$1");

/** From "Name(Setting=…)". A name such as Job-QXKWZP is made up, and tells a reader nothing. */
export function jobName(display: string): string {
  const [, name = display, settings] = /^([^(]+)\((.*)\)$/.exec(display) ?? [];
  return (name.startsWith("Job-") && settings) || name;
}

/** From "A=1&B=2". */
export function paramsOf(list = ""): Record<string, string> {
  const settings = list.split(/&(?=\w+=)/).filter((setting) => setting.includes("="));
  return Object.fromEntries(settings.map((setting) => setting.split(/=(.*)/s, 2)));
}

export const FAILED = failed("BenchmarkDotNet has no result for it.");
