import { editor } from "monaco-editor/editor";
import { codeColours } from "../code-theme";

/** Builds Monaco's theme from the page's CSS variables, now and whenever the page turns light or dark. */
export function followPageTheme(): void {
  applyTheme();
  new MutationObserver(applyTheme).observe(document.documentElement, { attributeFilter: ["data-theme"] });
}

function applyTheme(): void {
  const page = document.documentElement;
  const colour = (variable: string) => getComputedStyle(page).getPropertyValue(variable).trim();
  editor.defineTheme("benchbook", {
    base: page.dataset.theme === "dark" ? "vs-dark" : "vs",
    inherit: false,
    rules: [
      { token: "", foreground: colour("--bb-ink") },
      ...codeColours.flatMap(({ variable, monaco }) =>
        monaco.map((token) => ({ token, foreground: colour(variable) })),
      ),
    ],
    colors: {
      // Brackets keep the colour that they had before Monaco took over.
      ...Object.fromEntries(
        [1, 2, 3].map((depth) => [`editorBracketHighlight.foreground${depth}`, colour("--bb-ink")]),
      ),
      "editor.background": colour("--bb-surface"),
      "editor.foreground": colour("--bb-ink"),
      "editor.lineHighlightBackground": `${colour("--bb-sunken")}99`,
      "editor.selectionBackground": `${colour("--bb-accent")}3d`,
      "editorCursor.foreground": colour("--bb-accent"),
      "editorError.foreground": colour("--bb-danger"),
      "editorLineNumber.foreground": `${colour("--bb-ink-faint")}b3`,
      "editorLineNumber.activeForeground": colour("--bb-ink"),
      "editorWarning.foreground": colour("--bb-warning"),
      "editorWidget.background": colour("--bb-paper"),
      "editorWidget.border": colour("--bb-rule"),
      "editorSuggestWidget.selectedBackground": colour("--bb-accent-soft"),
      "editorSuggestWidget.selectedForeground": colour("--bb-ink"),
      "editorSuggestWidget.selectedIconForeground": colour("--bb-ink"),
      "editorSuggestWidget.focusHighlightForeground": colour("--bb-accent"),
      "editorSuggestWidget.highlightForeground": colour("--bb-accent"),
    },
  });
  editor.setTheme("benchbook");
}
