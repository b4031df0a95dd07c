import { fchmodSync, fstatSync, openSync, readSync, writeFileSync } from 'node:fs';
import { InputError, maskCredentials } from '@prefixlint/core';
import type { ResponseFacts } from '../input/response.js';
import { encodingOf } from '../input/text.js';
import type { Relayed } from './relay.js';

const OWNER_ONLY = 0o600;
/** Shorter header values, such as a local server's "none", would match ordinary words. */
const MIN_SECRET_LENGTH = 8;
const NEWLINE = 0x0a;
const GZIP_MAGIC = 0x1f8b;

const REASONS: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'permission was denied',
  EPERM: 'only its owner can make it private',
  EROFS: 'the file system is read-only',
  ENOSPC: 'the disk is full',
};

export function whyNotWritten(error: unknown): string {
  if (error instanceof InputError) return error.message;
  const { code = 'failed' } = error as NodeJS.ErrnoException;
  return REASONS[code] ?? code;
}

/** Lines of UTF-8 at the end of such a file could never be read again. */
function refuseOtherEncodings(descriptor: number): void {
  const buffer = Buffer.alloc(64);
  const head = buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, 0));
  const remedy = 'and the proxy appends plain UTF-8. Name another file: audit reads several';
  if (buffer.readUInt16BE() === GZIP_MAGIC) throw new InputError(`it is compressed, ${remedy}`);
  if (encodingOf(head)?.startsWith('utf-16')) throw new InputError(`it is UTF-16, ${remedy}`);
  if (head.includes(0)) throw new InputError(`it is not UTF-8 text, ${remedy}`);
}

/** Opens the log for appending, readable by its owner alone. Returns the descriptor. */
export function openLog(file: string): number {
  try {
    const descriptor = openSync(file, 'a+', OWNER_ONLY);
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) return descriptor;
    refuseOtherEncodings(descriptor);
    fchmodSync(descriptor, OWNER_ONLY);
    // A line that a crash cut short must not swallow the next one.
    const last = Buffer.from([NEWLINE]);
    if (stats.size > 0) readSync(descriptor, last, 0, 1, stats.size - 1);
    if (last[0] !== NEWLINE) writeFileSync(descriptor, '\n');
    return descriptor;
  } catch (error) {
    throw new InputError(`cannot write the log ${file}: ${whyNotWritten(error)}.`);
  }
}

/** Masks within each JSON string, so that no mask can break the syntax around it. */
function withoutCredentials(json: string, secrets: string[]): string {
  const known = secrets.filter((secret) => secret.length >= MIN_SECRET_LENGTH);
  const mask = (text: string): string =>
    known.reduce((masked, secret) => masked.replaceAll(secret, '*'.repeat(secret.length)), maskCredentials(text));
  const parts: string[] = [];
  let previous = '';
  let from = 0;
  for (let open = json.indexOf('"'); open >= 0; open = json.indexOf('"', from)) {
    const close = closingQuote(json, open);
    const between = json.slice(from, open);
    const literal = json.slice(open, close + 1);
    const text = JSON.parse(literal) as string;
    // A member's name is what marks a value such as `"authorization_token": "…"`.
    const label = between.trim() === ':' ? `${previous}: ` : '';
    const masked = mask(label + text).slice(label.length);
    parts.push(between.replaceAll(/[\r\n]/g, ''), masked === text ? literal : JSON.stringify(masked));
    [previous, from] = [text, close + 1];
  }
  return parts.join('') + json.slice(from).replaceAll(/[\r\n]/g, '');
}

function closingQuote(json: string, open: number): number {
  for (let at = json.indexOf('"', open + 1); ; at = json.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (json[at - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at;
  }
}

/** Appends one exchange. `request` is valid JSON, and keeps its keys and numbers as they were sent. */
export function appendExchange(
  descriptor: number,
  { time, url, secrets }: Relayed,
  request: Buffer,
  response: ResponseFacts,
): void {
  const head = JSON.stringify({ time: new Date(time).toISOString(), url }).slice(0, -1);
  const line = `${head},"request":${request.toString()},"response":${JSON.stringify(response)}}`;
  writeFileSync(descriptor, `${withoutCredentials(line, secrets)}\n`);
}
