import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { renderSvg } from "../../src/charts/recorded-charts";
import { renderOpening } from "../../src/plugin/widget-opening";
import { repeat, viewOf, type Changes, type Control, type Scene, type Widget } from "../../src/widgets/kit";

const names = readdirSync("src/widgets").filter((name) => name !== "kit");
const widgets = await Promise.all(
  names.map(async (name) => ({
    name,
    widget: (await import(`${process.cwd()}/src/widgets/${name}`)).default as Widget,
  })),
);
const scenes = widgets.flatMap(({ name, widget }) =>
  Object.entries(widget).map(([id, scene]) => ({ name, id, widget, scene })),
);

const BROKEN = /NaN|undefined|Infinity|∞/;

function extremesOf(control: Control) {
  if (control.kind === "choice") return control.options;
  if (control.kind === "toggle") return [true, false];
  if (control.kind === "text")
    return ["", "<b>'\"</b>", "-1", "1e999"].filter((text) => text !== control.value);
  return "stops" in control ? [control.stops[0]!, control.stops.at(-1)!] : [control.min, control.max];
}

/** Checks the words, and the rows that Vega would be given. */
function expectSound(scene: Scene, changes: Changes) {
  const where = JSON.stringify({ ...changes, sample: changes.sample?.values.slice(0, 5) });
  const view = viewOf(scene, changes);
  if ("problem" in view) {
    const isFlat = new Set(changes.sample?.values).size === 1;
    const isTyped = Object.keys(changes.settings ?? {}).some((key) => scene.controls[key].kind === "text");
    return expect(isFlat || isTyped, `${where}: ${view.problem}`).toBe(true);
  }
  // A typed number may really be infinite.
  if (!where.includes("1e999")) expect(JSON.stringify(view), where).not.toMatch(BROKEN);
  for (const chart of view.charts) {
    const { data, signals } = chart.draw(340);
    const values = [...Object.values(data).flat().flatMap(Object.values), ...Object.values(signals).flat()];
    expect(
      values.filter((value) => typeof value === "number" && !Number.isFinite(value)),
      `${where}: ${chart.title}`,
    ).toEqual([]);
  }
}

const awkwardSamples = [
  [7, 7, 7, 7, 7],
  [0, 0, 0, 0, 0],
  [-2, -1, 0, 1, 2],
  [1, 1, 1, 1, 1e30],
  repeat(5000, (index) => 1e9 + (index % 7)),
];

describe.each(scenes)("$name/$id", ({ id, widget, scene }) => {
  test("opens with a drawing that is the same each time", async () => {
    const { view } = await renderOpening(widget, id);
    expect(view.sentence).not.toBe("");
    for (const svg of view.charts.flatMap(({ svgs }) => svgs)) {
      expect(svg).toMatch(/role-mark[^>]*><(path|line|text)/);
      expect(svg).not.toMatch(/NaN|undefined/);
    }
    expect(JSON.stringify(viewOf(scene))).toBe(JSON.stringify(viewOf(scene)));
  });

  test("opens with values that its sliders can show", () => {
    for (const control of Object.values(scene.controls)) {
      if (control.kind !== "slider") continue;
      const { label, value } = control;
      const fits =
        "stops" in control ? control.stops.includes(value) : value >= control.min && value <= control.max;
      expect(fits, label).toBe(true);
    }
    expect(Object.keys(scene.controls)).toEqual(expect.arrayContaining(scene.simulationControls ?? []));
  });

  test("survives each control at its ends, and all of them at once", () => {
    const controls = Object.entries(scene.controls);
    for (const [key, control] of controls)
      for (const value of extremesOf(control)) expectSound(scene, { settings: { [key]: value }, draws: 1 });
    const untyped = controls.filter(([, { kind }]) => kind !== "text");
    for (const end of [0, -1])
      expectSound(scene, {
        settings: Object.fromEntries(untyped.map(([key, control]) => [key, extremesOf(control).at(end)!])),
      });
  });

  if (scene.takesSample) {
    test("takes the reader's numbers, however awkward", () => {
      for (const values of awkwardSamples) expectSound(scene, { sample: { values, unit: "ns/op" } });
      const sample = { values: [31, 35, 33, 39, 32, 34, 37, 30], unit: "" };
      expectSound(scene, { sample });
      const view = viewOf(scene, { sample });
      expect(view.charts.length).toBeGreaterThan(0);
      expect(JSON.stringify(view)).not.toBe(JSON.stringify(viewOf(scene)));
    });
  }
});

test("a unit from the reader's program stays text", async () => {
  const { scene } = scenes.find(({ id }) => id === "gallery")!;
  const view = viewOf(scene, { sample: { values: [1, 2, 3, 4, 5], unit: "<b>'+width+'" } });
  const svg = "charts" in view && (await renderSvg(view.charts.at(-1)!.draw(340)));
  expect(svg).toContain("&lt;b&gt;'+width+'");
});
