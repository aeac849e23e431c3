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

/** Returns a function that names a case's method, with its class only if another class has that name too. */
export function methodNamer(cases: readonly Named[]): (item: Named) => string {
  const simple = (name: string): string => name.slice(name.lastIndexOf(".") + 1);
  return (item) => {
    const rivals = cases.filter((other) => other.name === item.name && other.class !== item.class);
    if (rivals.length === 0) return item.name;
    const ambiguous = rivals.some((other) => simple(other.class) === simple(item.class));
    return `${ambiguous ? item.class : simple(item.class)}.${item.name}`;
  };
}

/** The parameters, series and mode of a case, but for those that all of `cases` share. */
export function settingsOf(item: Named, cases: readonly Named[]): string[] {
  const params = Object.entries(item.params)
    .filter(([name, value]) => cases.some(({ params }) => (params[name] ?? value) !== value))
    .map(([name, value]) => `${name}=${value}`);
  const series = item.series !== undefined && varies(cases.map(({ series }) => series)) ? [item.series] : [];
  const namesakes = cases.filter(({ name }) => name === item.name);
  return [...params, ...series, ...(varies(namesakes.map(({ mode }) => mode)) ? [item.mode] : [])];
}

/** The shortest label that tells each case from the others, by case id: "sum", "sum (size=10, JDK 21)". */
export function caseLabels(cases: readonly Named[]): Map<string, string> {
  const methodName = methodNamer(cases);
  const taken = new Set<string>();
  return new Map(
    cases.map((item) => {
      const settings = settingsOf(item, cases).join(", ");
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
