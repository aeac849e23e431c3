/** Controls are plain data, so that a page can show them before any of the widget's code has loaded. */

/** Evenly spaced values, or only the ones listed. */
type Range = { min: number; max: number; step?: number } | { stops: number[] };

interface Field<Kind, Value> {
  kind: Kind;
  label: string;
  value: Value;
}

export type Slider = Field<"slider", number> & Range & { unit?: string };
export type Choice<Option extends string = string> = Field<"choice", Option> & { options: readonly Option[] };
export type Toggle = Field<"toggle", boolean>;
export type TextBox = Field<"text", string>;

export type Control = Slider | Choice | Toggle | TextBox;
export type Controls = Record<string, Control>;
export type Settings<Given extends Controls = Controls> = { [Name in keyof Given]: Given[Name]["value"] };

export function slider(label: string, value: number, range: Range & { unit?: string }): Slider {
  return { kind: "slider", label, value, ...range };
}

/** The options are a list, or the keys of a table. */
export function choice<const Option extends string>(
  label: string,
  value: NoInfer<Option>,
  options: Option[] | Record<Option, unknown>,
): Choice<Option> {
  const names = Array.isArray(options) ? options : (Object.keys(options) as Option[]);
  return { kind: "choice", label, value, options: names };
}

export const toggle = (label: string, value = false): Toggle => ({ kind: "toggle", label, value });

export const textBox = (label: string, value: string): TextBox => ({ kind: "text", label, value });

export function openingSettings(controls: Controls): Settings {
  return Object.fromEntries(Object.entries(controls).map(([name, { value }]) => [name, value]));
}
