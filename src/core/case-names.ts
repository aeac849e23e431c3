import { rollup } from "d3-array";

/** The fields of a case that name it. */
interface Named {
  id: string;
  class: string;
  name: string;
  mode: string;
  params: Record<string, string>;
  series?: string;
}

const varies = (values: unknown[]): boolean => new Set(values).size > 1;

/** Without its package. Type arguments may have dots of their own. */
const simpleName = (name: string): string => name.slice(name.split("<")[0]!.lastIndexOf(".") + 1);

/** Returns a function that names a case's method, with its class where there are several. */
export function methodNamer(cases: readonly Named[]): (item: Named) => string {
  const classes = new Set(cases.map((item) => item.class));
  const counts = new Map<string, number>();
  for (const name of [...classes].map(simpleName)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return (item) => {
    const simple = simpleName(item.class);
    const owner = counts.get(simple) === 1 ? simple : item.class;
    return classes.size > 1 && owner ? `${owner}.${item.name}` : item.name;
  };
}

/** Returns a function that gives the parameters, series and mode of a case, but for those that all of `cases` share. */
export function settingsNamer(cases: readonly Named[]): (item: Named) => string[] {
  const paramVaries = rollup(
    cases.flatMap(({ params }) => Object.entries(params)),
    (settings) => varies(settings.map(([, value]) => value)),
    ([name]) => name,
  );
  const modeVaries = rollup(
    cases,
    (namesakes) => varies(namesakes.map(({ mode }) => mode)),
    ({ name }) => name,
  );
  const seriesVaries = varies(cases.map(({ series }) => series));
  return ({ name, params, series, mode }) => [
    ...Object.entries(params).flatMap(([param, value]) =>
      paramVaries.get(param) ? `${param}=${value}` : [],
    ),
    ...(series !== undefined && seriesVaries ? [series] : []),
    ...(modeVaries.get(name) ? [mode] : []),
  ];
}

/** The shortest label that tells each case from the others, by case id: "sum", "sum (size=10, JDK 21)". */
export function caseLabels(cases: readonly Named[]): Map<string, string> {
  const methodName = methodNamer(cases);
  const settingsOf = settingsNamer(cases);
  const taken = new Set<string>();
  return new Map(
    cases.map((item) => {
      const settings = settingsOf(item).join(", ");
      return [item.id, unusedName(settings ? `${methodName(item)} (${settings})` : methodName(item), taken)];
    }),
  );
}

/** Numbers a name that is already taken, and takes it. */
export function unusedName(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = `${wanted} (${copy})`;
  taken.add(name);
  return name;
}
