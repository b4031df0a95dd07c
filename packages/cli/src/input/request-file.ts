import {
  InputError,
  isExchange,
  isObject,
  type ApiId,
  type Finding,
  type Report,
  type RequestInput,
} from '@prefixlint/core';
import { displayName, inFile, readWhole } from './file.js';
import { locate } from './json/locate.js';
import { JsonReader } from './json/reader.js';
import { skipSpace } from './json/scan.js';
import { placeOf } from './text.js';

export interface RequestFile {
  name: string;
  /** As UTF-8. */
  bytes: Buffer;
  /** A body, an exchange or a plain-text prompt. */
  input: RequestInput;
}

/** A template may open with a brace too, but as `{{`, `{%` or `{name}`. */
const OPENS_AS_JSON = /^\s*(?:\{(?![{%#]|[\w.]+\})|\[\s*(?:[{"\]]|$))/;
const HOLDS_A_BODY = /["']?(?:messages|contents|input)["']?\s*:\s*\[\s*\{\s*["']?(?:role|parts|type|content)["']?\s*:/;

function isJson(name: string, bytes: Buffer): boolean {
  const head = bytes.toString('utf8', 0, 2048);
  return (
    /\.json[lc5]?$/i.test(name) ||
    OPENS_AS_JSON.test(head) ||
    (HOLDS_A_BODY.test(head) && !/\.(?:md|prompt)$/i.test(name))
  );
}

/** Two files that share a reader share the work on what they have in common. */
export function parseRequestFile(
  name: string,
  bytes: Buffer,
  api?: ApiId,
  reader = new JsonReader('files'),
): RequestFile {
  try {
    if (skipSpace(bytes, 0) === bytes.length) throw new InputError('the file is empty');
    if (!api && /\.prompt\.yaml$/i.test(name))
      throw new InputError('this is a snapshot, not a request. "prefixlint diff" compares two of them');
    if (api === 'text' || (!api && !isJson(name, bytes))) return { name, bytes, input: bytes.toString() };
    const input = reader.read(bytes);
    if (!isObject(input)) throw new InputError('this is not a request: expected a JSON object');
    return { name, bytes, input };
  } catch (error) {
    if (error instanceof InputError && error.message.includes('nothing after')) {
      error.message += '. For a log with one request on each line, use "prefixlint audit"';
    } else if (error instanceof InputError && !/\.json$/i.test(name) && error.message.includes('JSON')) {
      error.message += '. For a plain-text prompt, pass --api text';
    }
    throw inFile(error, name, bytes);
  }
}

export async function readRequestFile(path: string, api?: ApiId, reader?: JsonReader): Promise<RequestFile> {
  return parseRequestFile(displayName(path), await readWhole(path), api, reader);
}

const offsetOf = ({ bytes, input }: RequestFile, path: string, unit?: number): number =>
  locate(bytes, (isExchange(input) ? '/request' : '') + path, unit);

/** Runs an analysis, and turns a complaint about a request into one about its place in a file. */
export function analyse<Result>(file: RequestFile, work: () => Result, before?: RequestFile): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const culprit = error.input === 'before' && before ? before : file;
    throw inFile(error, culprit.name, culprit.bytes, error.path ? offsetOf(culprit, error.path) : undefined);
  }
}

function locationOf(file: RequestFile, { path, position }: Finding): Finding['location'] {
  const place = typeof file.input === 'string' ? position : placeOf(file.bytes, offsetOf(file, path, position?.offset));
  return { file: file.name, line: place?.line ?? 1, column: place?.column ?? 1 };
}

/** Gives each finding its place in the user's file. */
export const located = (report: Report, file: RequestFile): Report => ({
  ...report,
  findings: report.findings.map((finding) => ({ ...finding, location: locationOf(file, finding) })),
});
