import { languageFacts, type Language } from "./languages";

export interface SourceFile {
  /** Relative, with forward slashes. */
  path: string;
  text: string;
}

/** A program. Its first file is the main one, whose text is the `source` of requests, results, links and drafts. */
export interface Source {
  files: readonly [SourceFile, ...SourceFile[]];
}

/** Lines and columns count from 1. */
export interface SourceLocation {
  /** Absent for the main file. */
  file?: string;
  line: number;
  column: number;
}

/** Takes in what users send and store. Editors do not show a byte order mark, and compilers refuse one. */
export function sourceOf(written: string, language: Language, path?: string): Source {
  const text = written.replace(/^\uFEFF/, "");
  return { files: [{ path: path ?? fileNameOf(text, language), text }] };
}

export const mainFile = ({ files }: Source): SourceFile => files[0];

/** Gives out what users send and store. */
export const mainText = (source: Source): string => mainFile(source).text;

/** The first class that a line declares with no indent. */
export function classNameIn(text: string): string | undefined {
  return /^(?:[a-z]+ +)*(?:class|object) +([A-Za-z_]\w*)/m.exec(text)?.[1];
}

/** The name of a file that came without one. */
export function fileNameOf(text: string, language: Language): string {
  const { defaultClass, extension } = languageFacts[language];
  return (classNameIn(text) ?? defaultClass) + extension;
}

/** Equal for the same program. Neither the main file's name, which may be a guess, nor the others' order counts. */
export function sourceKey({ files: [main, ...others] }: Source): string {
  return JSON.stringify([main.text, ...others.map(({ path, text }) => [path, text]).sort()]);
}

export const sameSource = (one: Source, other: Source): boolean => sourceKey(one) === sourceKey(other);

/** In UTF-8. */
export function sourceBytes({ files }: Source): number {
  return files.reduce((sum, { text }) => sum + new TextEncoder().encode(text).length, 0);
}
