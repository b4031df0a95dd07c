import { dirname, isAbsolute, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Caller {
  /** `file:line:column` of the innermost frame in the user's code. */
  id: string;
  /** Names the caller's sequence of random values. It outlasts edits that move lines, and differs between tests. */
  stream: string;
  /** Whether no library stands between that frame and the hook. */
  direct: boolean;
}

interface Frame {
  name: string;
  file: string;
  place: string;
}

const OWN_URL = new URL('.', import.meta.url).href;
const OWN_FOLDER = dirname(fileURLToPath(import.meta.url));
const STACK_DEPTH = 40;

function userFrame(line: string, root: string): Frame | undefined {
  if (!line.startsWith('    at ') || line.includes('node_modules')) return undefined;
  const text = line.slice('    at '.length).replace(/^async /, '');
  const open = text.endsWith(')') ? text.indexOf(' (') : -1;
  const location = open < 0 ? text : text.slice(open + 2, -1);
  const place = /:\d+:\d+$/.exec(location);
  if (!place) return undefined;
  const address = location.slice(0, place.index);
  const path = address.startsWith('file:') ? fileURLToPath(address) : address;
  if (!isAbsolute(path) || dirname(path) === OWN_FOLDER) return undefined;
  return { name: text.slice(0, Math.max(open, 0)), file: relative(root, path).replaceAll(sep, '/'), place: place[0] };
}

function callerIn(lines: string[], root: string): Caller | undefined {
  const frames = lines.map((line) => userFrame(line, root));
  const depth = frames.findIndex(Boolean);
  const inner = frames[depth];
  if (!inner) return undefined;
  return {
    id: inner.file + inner.place,
    stream: `${inner.file} ${inner.name} ${frames.findLast(Boolean)?.file ?? ''}`,
    direct: lines
      .slice(0, depth)
      .every((line) => !line.includes('node_modules') || line.includes(OWN_FOLDER) || line.includes(OWN_URL)),
  };
}

/**
 * Finds the user's code on the stack. Test runners install their source maps on the `Error` of the realm in which the
 * tests run, so `errors` gives that one. Returns nothing for a library's own calls.
 */
export function callerFinder(root: string, errors: () => ErrorConstructor): () => Caller | undefined {
  const known = new Map<string, Caller | undefined>();
  // Source-map libraries call Math.random themselves.
  let busy = false;
  return () => {
    if (busy) return undefined;
    busy = true;
    const RealmError = errors();
    const limit = RealmError.stackTraceLimit;
    try {
      RealmError.stackTraceLimit = STACK_DEPTH;
      const stack = String(new RealmError().stack);
      if (!known.has(stack)) known.set(stack, callerIn(stack.split('\n'), root));
      return known.get(stack);
    } finally {
      RealmError.stackTraceLimit = limit;
      busy = false;
    }
  };
}
