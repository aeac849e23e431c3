import { methodNamer } from "../case-names";
import type { Case } from "../result";
import { isNumber, paramNamesOf } from "../sweep";
import type { Rival } from "./room";

export interface NamedRival {
  name: string;
  rival: Rival;
}

/** Each way in which the cases compete: their methods, the values of a parameter that is no size, their series. */
export function rivalriesIn(cases: Case[]): NamedRival[][] {
  const timed = cases.filter(({ mode }) => mode !== "reported");
  const methodName = methodNamer(timed);
  const methods = timed.map((item) => ({
    name: methodName(item),
    rival: { class: item.class, name: item.name },
  }));
  const values = paramNamesOf(timed).map((param) => {
    const all = timed.flatMap(({ params }) => params[param] ?? []);
    if (all.every(isNumber)) return [];
    return all.map((value) => ({ name: `${param}=${value}`, rival: { params: { [param]: value } } }));
  });
  const series = timed.flatMap(({ series }) =>
    series === undefined ? [] : { name: series, rival: { series } },
  );
  return [methods, ...values, series].map(distinct).filter(({ length }) => length > 1);
}

const distinct = (rivals: NamedRival[]): NamedRival[] => [
  ...new Map(rivals.map((each) => [JSON.stringify(each.rival), each])).values(),
];
