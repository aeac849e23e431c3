/** Reads files off the page's thread, so that a large one does not freeze it. Nothing leaves the browser. */
import "../sandbox/client/without-eval";

import type { Findings } from "../../core/findings";
import { findingsIn } from "../../core/export/excerpt";
import { resultWriters, type ResultFormat } from "../../core/export/results";
import { importResult } from "../../core/import";
import { beforeAndAfter, mismatchIn } from "../../core/import/compare";
import { drawable } from "../../core/import/drawable";
import { filtered, partsOf, sharedIn } from "../../core/import/part";
import { ImportProblem, type ImportOptions } from "../../core/import/reading";
import { textOf } from "../../core/import/text";
import type { Case, Result } from "../../core/result";

export interface ImportedFile extends ImportOptions {
  name: string;
  contents: Blob;
}

/** Which cases are on show. `place` counts parts from 0. */
export interface Choice {
  filter: string;
  place: number;
}

/** The files come once, and first. A file is answered on the port that comes with the request. */
export type WorkerRequest = { files: ImportedFile[] } | Choice | { format: ResultFormat; title: string };

export interface Shown {
  part: Result;
  findings: Findings;
  shared: string;
  /** Set where two files have cases that were not matched. */
  mismatch?: string;
  place: number;
  parts: number;
  matching: number;
  total: number;
}

export type Unread = { problem: string; file: number; settledBy?: keyof ImportOptions };

let whole: Promise<Result | Unread> | undefined;
let chosen: { filter: string; result: Result; parts: Case[][] } | undefined;

async function read(files: ImportedFile[]): Promise<Result | Unread> {
  const results: Result[] = [];
  for (const { contents, decimal, unit } of files) {
    try {
      const text = textOf(new Uint8Array(await contents.arrayBuffer()));
      results.push(importResult(text, { decimal, unit }));
    } catch (error) {
      const settledBy = error instanceof ImportProblem ? error.settledBy : undefined;
      return { problem: (error as Error).message, file: results.length, settledBy };
    }
  }
  return results.reduce((before, after) => beforeAndAfter(before, after));
}

function show(all: Result, { filter, place }: Choice): Shown {
  if (chosen?.filter !== filter) {
    const result = filtered(all, filter);
    chosen = { filter, result, parts: partsOf(result.cases) };
  }
  const { result, parts } = chosen;
  const part = { ...all, cases: parts[place] ?? [] };
  return {
    part: drawable(part),
    findings: findingsIn(part, all),
    shared: part.cases.length < all.cases.length ? sharedIn(part.cases) : "",
    mismatch: mismatchIn(all),
    place,
    parts: parts.length,
    matching: result.cases.length,
    total: all.cases.length,
  };
}

function fileOf(all: Result, format: ResultFormat, title: string): Blob | Error {
  const result = chosen?.result ?? all;
  try {
    return new Blob([resultWriters[format](result, title, all)]);
  } catch (error) {
    return error as Error;
  }
}

self.onmessage = async ({ data: request, ports: [reply] }: MessageEvent<WorkerRequest>) => {
  if ("files" in request) return void (whole = read(request.files));
  const all = await whole;
  if (!all || "problem" in all) self.postMessage(all);
  else if ("filter" in request) self.postMessage(show(all, request));
  else reply?.postMessage(fileOf(all, request.format, request.title));
};
