import { remembered } from "../../remembered";
import { failed } from "../reading";

/** BenchmarkDotNet puts a description that has spaces between single quotes. */
export const unquoted = (title: string): string =>
  title[0] === "'" ? title.replace(/^'(.*)'$/, "$1") : title;

export const classOf = (namespace: string, type: string): string =>
  namespace && type ? `${namespace}.${type}` : namespace || type;

/** From "A=1&B=2". A value may hold "&c=", so `display`, which has "A=1, B=2", settles where one ends. */
export const paramsOf = (list = "", display?: string): Record<string, string> =>
  list.includes("&") ? paramsIn(list, display) : loneParam(list);

const loneParam = remembered((list: string) => paramsIn(list));

function paramsIn(list: string, display?: string): Record<string, string> {
  const settings: string[] = [];
  for (const piece of list.split(/&(?=[\p{L}\d_]+=)/u)) {
    const isNew = settings.length === 0 || !display?.includes(`${settings.at(-1)}&${piece}`);
    settings.push(isNew ? piece : `${settings.pop()}&${piece}`);
  }
  const named = settings.filter((setting) => setting.includes("="));
  return Object.fromEntries(named.map((setting) => setting.split(/=(.*)/s, 2)));
}

export const FAILED = failed("BenchmarkDotNet has no result for it.");
