/** The fields of a case that name it. */
interface Named {
  id: string;
  class: string;
  name: string;
  mode: string;
  params: Record<string, string>;
  series?: string;
}

/** The names that come with more than one value. */
function varyingIn(cases: readonly Named[], valuesOf: (item: Named) => Record<string, string>): Set<string> {
  const firsts = new Map<string, string>();
  const varying = new Set<string>();
  for (const item of cases) {
    const values = valuesOf(item);
    for (const name in values) {
      if (!firsts.has(name)) firsts.set(name, values[name]!);
      else if (firsts.get(name) !== values[name]) varying.add(name);
    }
  }
  return varying;
}

/** Without its package. Type arguments may have dots of their own. */
const simpleName = (name: string): string => name.slice(name.split("<")[0]!.lastIndexOf(".") + 1);

/** Returns a function that names a case's method, with its class where there are several. */
export function methodNamer(cases: readonly Named[]): (item: Named) => string {
  const classes = new Set(cases.map((item) => item.class));
  const counts = new Map<string, number>();
  for (const name of [...classes].map(simpleName)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const owners = new Map(
    [...classes].map((name) => [name, counts.get(simpleName(name)) === 1 ? simpleName(name) : name]),
  );
  return (item) => {
    const owner = classes.size > 1 && (owners.get(item.class) ?? item.class);
    return owner ? `${owner}.${item.name}` : item.name;
  };
}

/** Returns a function that gives the parameters, series and mode of a case, but for those that all of `cases` share. */
export function settingsNamer(cases: readonly Named[]): (item: Named) => string[] {
  const varies = (field: "mode" | "series"): boolean =>
    cases.some((item) => item[field] !== cases[0]![field]);
  const paramVaries = varyingIn(cases, ({ params }) => params);
  const modeVaries = varyingIn(varies("mode") ? cases : [], ({ name, mode }) => ({ [name]: mode }));
  const seriesVaries = varies("series");
  return ({ name, params, series, mode }) => [
    ...Object.entries(params).flatMap(([param, value]) =>
      paramVaries.has(param) ? `${param}=${value}` : [],
    ),
    ...(series !== undefined && seriesVaries ? [series] : []),
    ...(modeVaries.has(name) ? [mode] : []),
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
