export type Monaco = typeof import("monaco-editor/editor");

/** Fetches Monaco on first use. Its theme follows the page's. */
export async function loadMonaco(): Promise<Monaco> {
  const { monaco } = await import("./monaco");
  return monaco;
}
