import { languages, Range, type editor, type IDisposable } from "monaco-editor/editor";
import type { Completion } from "../../../core/request";
import type { Completer } from "../types";

const { CompletionItemKind: Kind } = languages;

const kinds: Record<Completion["kind"], languages.CompletionItemKind> = {
  annotation: Kind.Interface,
  type: Kind.Class,
  method: Kind.Method,
  property: Kind.Property,
  field: Kind.Field,
  variable: Kind.Variable,
  namespace: Kind.Module,
  keyword: Kind.Keyword,
};

export function offerCompletions(
  model: editor.ITextModel,
  triggerCharacters: string[],
  complete: Completer,
): IDisposable {
  return languages.registerCompletionItemProvider(model.getLanguageId(), {
    triggerCharacters,
    async provideCompletionItems(asking, position, _context, cancellation) {
      // Providers belong to a language, and a page may have several editors of it.
      if (asking !== model) return undefined;
      const request = new AbortController();
      cancellation.onCancellationRequested(() => request.abort());
      const { lineNumber: line, column } = position;
      // In some grammars, Monaco takes the @ for a part of the word.
      const typed = model.getWordUntilPosition(position).word.split("@").at(-1) ?? "";
      const range = new Range(line, column - typed.length, line, column);
      const completions = await complete(model.getValue(), { line, column }, request.signal);
      return {
        suggestions: completions.map(({ label, kind, detail }) => ({
          label,
          detail,
          range,
          kind: kinds[kind],
          insertText: label,
        })),
      };
    },
  });
}
