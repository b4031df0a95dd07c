import { InputError, isObject, maskCredentials, pointerKeys, type Exchange } from '@prefixlint/core';
import { isNode, isScalar, LineCounter, parseDocument, Scalar, stringify } from 'yaml';
import { toUtf8 } from '../input/text.js';

const VERSION = 1;
const HEADER = /^# prefixlint snapshot, version (\d+)\b/;
const MAX_SNAPSHOT_BYTES = 64 * 1024 * 1024;

/** A checkout may have changed the line ends, and an editor the encoding. */
export const snapshotText = (bytes: Buffer): string => toUtf8(bytes).toString().replaceAll('\r\n', '\n');

/** The first line is the proof that prefixlint wrote a file. */
export const isSnapshot = (text: string): boolean => HEADER.test(text);

function masked(key: unknown, value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const label = typeof key === 'string' ? `${key}: ` : '';
  const text = maskCredentials(label + value).slice(label.length);
  // Block scalars cannot hold every text that starts with a line of blanks.
  return /^\n*[ \t]+(\n|$)/.test(text) ? Object.assign(new Scalar(text), { type: Scalar.QUOTE_DOUBLE }) : text;
}

/** YAML, because it keeps a prompt's lines as lines, for a reviewer and for git. */
export function writeSnapshot({ url, request }: Exchange): string {
  const body = stringify({ url, request }, masked, {
    lineWidth: 0,
    blockQuote: 'literal',
    aliasDuplicateObjects: false,
  });
  if (body.length > MAX_SNAPSHOT_BYTES)
    throw new InputError(`a prompt is too large for a snapshot, which may have ${MAX_SNAPSHOT_BYTES >> 20} MB.`);
  return `# prefixlint snapshot, version ${VERSION}. Rewrite it with: prefixlint run --snapshot DIR --update\n${body}`;
}

export interface Snapshot {
  exchange: Exchange;
  /** The place in the file of a line and column within the text at a JSON Pointer. */
  locate: (path: string, position?: { line: number; column: number }) => { line: number; column: number };
}

export function readSnapshot(text: string, name: string): Snapshot {
  const version = HEADER.exec(text)?.[1];
  if (version === undefined)
    throw new InputError(`${name}:1: this is not a snapshot, since its first line is missing.`);
  if (Number(version) > VERSION)
    throw new InputError(`${name}:1: this snapshot has version ${version}. Upgrade prefixlint to read it.`);
  if (text.length > MAX_SNAPSHOT_BYTES)
    throw new InputError(`${name}: a snapshot may have ${MAX_SNAPSHOT_BYTES >> 20} MB at most.`);
  const lineCounter = new LineCounter();
  const damaged = (line: number): InputError =>
    new InputError(
      `${name}:${line}: this snapshot is damaged. Resolve any merge conflict, or rewrite it with "run --snapshot DIR --update".`,
    );
  const conflict = /(?<=\n)<{7} /.exec(text);
  const document = parseDocument(text, { lineCounter, prettyErrors: false, uniqueKeys: false });
  const fault = conflict?.index ?? document.errors[0]?.pos[0];
  if (fault !== undefined) throw damaged(lineCounter.linePos(fault).line);
  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: 0 });
  } catch {
    throw damaged(2);
  }
  if (!isObject(value) || !value.request) throw damaged(2);
  return {
    exchange: { url: typeof value.url === 'string' ? value.url : undefined, request: value.request },
    locate(path, position) {
      const keys = ['request', ...pointerKeys(path)];
      while (!document.hasIn(keys)) keys.pop();
      const node = document.getIn(keys, true);
      const { line, col } = lineCounter.linePos((isNode(node) && node.range?.[0]) || 0);
      const isBlock = isScalar(node) && node.type === 'BLOCK_LITERAL';
      return isBlock ? { line: line + (position?.line ?? 1), column: 1 } : { line, column: col };
    },
  };
}
