import type { LegendEntry, Look } from "../core/panel-caption";
import type { Case } from "../core/result";

/** The stylesheet defines `--chart-1` and so on for each theme. */
export const COLOUR_COUNT = 8;

const shapes = ["circle", "square", "diamond", "cross"] as const;
const dashes = [[], [6, 3], [2, 3], [8, 3, 2, 3]];

/** The place in the palette of each series or method. */
export type Colours = ReadonlyMap<string, number>;

export const colourKeyOf = ({ series, class: owner, name }: Case): string =>
  JSON.stringify(series === undefined ? [owner, name] : [series]);

/** Whatever had a colour keeps it, so that adding a method does not repaint the others. */
export function assignColours(cases: Case[], earlier: Colours = new Map()): Colours {
  const keys = new Set(cases.map(colourKeyOf));
  const colours = new Map([...earlier].filter(([key]) => keys.has(key)));
  const taken = new Set(colours.values());
  let free = 0;
  for (const key of keys) {
    if (colours.has(key)) continue;
    while (taken.has(free)) free++;
    colours.set(key, free++);
  }
  return colours;
}

const paint = (place: number): string => `var(--chart-${(place % COLOUR_COUNT) + 1})`;

export const lookAt = (place: number): Look => ({ colour: paint(place), shape: "circle", dash: [] });

export function colourOf(item: Case, colours: Colours): string {
  return paint(colours.get(colourKeyOf(item)) ?? 0);
}

/**
 * Tells lines apart, given one case of each. A colour has its own shape, so that nothing rests on colour alone.
 * Lines of one colour differ in dash and shape, unless all would have the same colour: then the palette is free for them.
 */
export function legendOf(lines: Case[], colours: Colours, labelOf: (item: Case) => string): LegendEntry[] {
  const placeOf = (item: Case): number => colours.get(colourKeyOf(item)) ?? 0;
  const isOneColour = new Set(lines.map(placeOf)).size === 1;
  const uses = new Map<string, number>();
  return lines.map((item, index) => {
    const place = placeOf(item) + (isOneColour ? index : 0);
    const colour = paint(place);
    const variant = uses.get(colour) ?? 0;
    uses.set(colour, variant + 1);
    const shape = shapes[(place + variant) % shapes.length] ?? "circle";
    return { label: labelOf(item), look: { colour, shape, dash: dashes[variant % dashes.length] ?? [] } };
  });
}
