import type { Cell } from "../reading";

const ROWS_IN_BLOCK = 256;

/** Some rows' cells as one text. */
interface Block {
  text: string;
  /** Where each cell starts in the text, and then where the last ends. */
  bounds: Uint32Array;
  /** The place in `bounds` of each row's first cell, and then of the end. */
  firsts: number[];
}

/** The cells of a table, by row and column. They are packed, since a string for each takes ten times the file's size. */
export class Rows {
  private readonly blocks: Block[] = [];
  private readonly lines: number[] = [];
  private unpacked: string[][] = [];

  get length(): number {
    return this.lines.length;
  }

  add(cells: string[], line: number): void {
    this.lines.push(line);
    if (this.unpacked.push(cells) < ROWS_IN_BLOCK) return;
    this.blocks.push(blockOf(this.unpacked));
    this.unpacked = [];
  }

  /** A column that the row lacks, such as -1, reads as blank. */
  text(row: number, column: number): string {
    if (column < 0 || column >= this.width(row)) return "";
    const block = this.blockOf(row);
    if (!block) return this.unpacked[row % ROWS_IN_BLOCK]![column]!;
    const at = block.firsts[row % ROWS_IN_BLOCK]! + column;
    return block.text.slice(block.bounds[at], block.bounds[at + 1]);
  }

  width(row: number): number {
    const block = this.blockOf(row);
    const at = row % ROWS_IN_BLOCK;
    return block ? block.firsts[at + 1]! - block.firsts[at]! : this.unpacked[at]!.length;
  }

  /** Its line in the file. */
  line(row: number): number {
    return this.lines[row]!;
  }

  cell(row: number, column: number): Cell {
    return { text: this.text(row, column), line: this.line(row) };
  }

  cells(row: number): string[] {
    return Array.from({ length: this.width(row) }, (_, column) => this.text(row, column));
  }

  column(column: number): string[] {
    return this.lines.map((_, row) => this.text(row, column));
  }

  /** Equal for rows that agree in these columns. No text of an import holds a NUL. */
  key(row: number, columns: number[]): string {
    let key = this.text(row, columns[0] ?? -1);
    for (let at = 1; at < columns.length; at++) key += `\0${this.text(row, columns[at]!)}`;
    return key;
  }

  /** The first row with each key. */
  firstsBy(columns: number[]): Map<string, number> {
    const firsts = new Map<string, number>();
    for (let row = 0; row < this.length; row++)
      if (!this.repeats(row, columns)) {
        const key = this.key(row, columns);
        if (!firsts.has(key)) firsts.set(key, row);
      }
    return firsts;
  }

  /** Whether it agrees with the row before it in these columns. That is quicker to find out than its key. */
  repeats(row: number, columns: number[]): boolean {
    if (row === 0) return false;
    for (const column of columns) if (this.text(row, column) !== this.text(row - 1, column)) return false;
    return true;
  }

  private blockOf(row: number): Block | undefined {
    return this.blocks[Math.floor(row / ROWS_IN_BLOCK)];
  }
}

function blockOf(rows: string[][]): Block {
  const cells: string[] = [];
  const firsts = [0];
  for (const row of rows) {
    for (const cell of row) cells.push(cell);
    firsts.push(cells.length);
  }
  const bounds = new Uint32Array(cells.length + 1);
  for (let at = 0; at < cells.length; at++) bounds[at + 1] = bounds[at]! + cells[at]!.length;
  return { text: cells.join(""), bounds, firsts };
}
