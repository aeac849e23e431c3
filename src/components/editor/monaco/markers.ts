import { editor, MarkerSeverity } from "monaco-editor/editor";
import type { Problem } from "../types";

export function markProblems(model: editor.ITextModel, problems: Problem[]): void {
  const markers = problems.map(({ line, column, severity, message }) => {
    const start = model.validatePosition({ lineNumber: line, column: column ?? 1 });
    const { lineNumber } = start;
    const wholeLine = column === undefined;
    return {
      message,
      severity: severity === "error" ? MarkerSeverity.Error : MarkerSeverity.Warning,
      startLineNumber: lineNumber,
      endLineNumber: lineNumber,
      startColumn: wholeLine ? model.getLineFirstNonWhitespaceColumn(lineNumber) : start.column,
      endColumn: wholeLine
        ? model.getLineMaxColumn(lineNumber)
        : (model.getWordAtPosition(start)?.endColumn ?? start.column + 1),
    };
  });
  editor.setModelMarkers(model, "benchbook", markers);
}
