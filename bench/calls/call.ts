export const callSets = ["tuning", "held-out"] as const;
/** The measuring loop is tuned on the first set only, so that the second can confirm it. */
export type CallSet = (typeof callSets)[number];

/** An everyday use of a standard library, as pieces of source code. */
export interface Call {
  /** The type of an input, and an expression that makes one from `random`. All cost about the same. */
  input: [type: string, expression: string];
  /** The expression that is measured. It reads `input`. */
  code: string;
  /** Declares what the code keeps between calls. `$inputs` stands for the list of all inputs. */
  field?: string;
}

export type Library = Record<CallSet, Record<string, Call>>;

/** One benchmark method, which makes a call so many times. */
export interface Work {
  call: string;
  count: number;
}

/** A method goes round this many inputs. It is a power of two. */
export const INPUTS = 32;

/** What a language needs to write a source. */
export interface Parts {
  className: string;
  calls: (Call & { name: string })[];
  methods: (Call & Work & { name: string })[];
}
