/** What the analysis spends at most. Past a limit a value is unknown, and unknown values are never reported. */
export const LIMITS = {
  /** Characters in a source file. */
  fileLength: 2_000_000,
  /** Open brackets, and operators in one expression. */
  nesting: 1000,
  chain: 4000,
  /** Characters in a prompt file that the code reads or imports. */
  promptFileLength: 1_000_000,
  /** Expressions evaluated for one function, and for all the functions of a file. */
  stepsPerFunction: 12_000,
  stepsPerFile: 80_000,
  /** Expressions evaluated for one call into another file, unless it leads to a request. */
  stepsPerHelper: 1500,
  /** Up to here every call is followed. Later ones are chosen by their name, their size and their arguments. */
  freeSteps: 1500,
  freeLines: 250,
  freeImports: 6,
  smallFunction: 300,
  /** Times that one request is laid out for one call in the linted file. */
  visits: 8,
  callDepth: 12,
  /** Imported files that are parsed for one linted file. */
  imports: 80,
  /** Imports between a file and the call that sends its request. */
  importsToRequest: 2,
  /** Alternatives that an operation is applied to one by one. */
  alternatives: 24,
  /** Items of a list that a loop visits one by one. */
  unrolled: 32,
  /** Different items of a list of unknown length that a loop visits. */
  variants: 6,
  /** Branches and repetitions within one list. */
  listStructure: 80,
  /** Pieces of one string, list or prompt. */
  parts: 4000,
  /** Files that are searched for the callers of a function that builds a system prompt. */
  callerSearch: 1500,
} as const;
