import { caseLabels } from "../../core/case-names";
import type { Inspection, View, ViewKind } from "../../core/inspection";

/** In the order in which source becomes machine code. */
const viewLabels: Record<ViewKind, string> = {
  bytecode: "Bytecode",
  il: "IL",
  inlining: "Inlining",
  assembly: "Machine code",
};

/** One method on one runtime or series, with a name that tells it from the others. */
export interface InspectedMethod extends Inspection {
  label: string;
}

export function inspectedMethods(inspections: Inspection[]): InspectedMethod[] {
  const labels = caseLabels(
    inspections.map((each, index) => ({ ...each, id: String(index), mode: "avgt", params: {} })),
  );
  return inspections.map((each, index) => ({ ...each, label: labels.get(String(index)) ?? each.name }));
}

export function viewTabsOf(...methods: InspectedMethod[]): { id: ViewKind; label: string }[] {
  return (Object.keys(viewLabels) as ViewKind[])
    .filter((kind) => methods.some(({ views }) => views[kind]))
    .map((id) => ({ id, label: viewLabels[id] }));
}

/** The likeliest thing to compare with: the same method in another series, or else the next method. */
export function partnerOf(method: InspectedMethod, methods: InspectedMethod[]): InspectedMethod | undefined {
  const index = methods.indexOf(method);
  const others = [...methods.slice(index + 1), ...methods.slice(0, index)];
  return others.find((other) => other.name === method.name && other.class === method.class) ?? others[0];
}

export function listingOf({ label, views }: InspectedMethod, kind: ViewKind): View {
  return views[kind] ?? { unavailable: `${label} has no such view on its runtime.` };
}
