import * as monaco from "monaco-editor/editor";
import "monaco-editor/features/bracketMatching/register";
import "monaco-editor/features/clipboard/register";
import "monaco-editor/features/codeEditor/register";
import "monaco-editor/features/codicon/register";
import "monaco-editor/features/comment/register";
import "monaco-editor/features/diffEditor/register";
import "monaco-editor/features/find/register";
import "monaco-editor/features/hover/register";
import "monaco-editor/features/linesOperations/register";
import "monaco-editor/features/multicursor/register";
import "monaco-editor/features/wordOperations/register";
// The "suggest" feature's own entry point leaves the completion list out.
import "monaco-editor/editor/contrib/suggest/browser/suggestController";
import { followPageTheme } from "./theme";

const grammars = import.meta.webpackContext<unknown>("../../../../sandbox-server/languages", {
  regExp: /^\.\/\w+\/grammar-monaco\.mts$/,
});
for (const path of grammars.keys()) grammars(path);

self.MonacoEnvironment = {
  getWorker: () => new Worker(new URL("./worker.ts", import.meta.url)),
};
followPageTheme();
void document.fonts.ready.then(() => monaco.editor.remeasureFonts());

export { monaco };
export { createEditor } from "./create-editor";
