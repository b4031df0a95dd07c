import { BACKSLASH, CLOSE_ARRAY, CLOSE_OBJECT, COLON, COMMA, OPEN_ARRAY, OPEN_OBJECT, QUOTE } from '../../json/scan.js';
import { Cursor, type RecordSink, type Splitter } from './cursor.js';
import type { RecordLists } from './lists.js';

const LF = 0x0a;
const CR = 0x0d;
const SPACE = 0x20;
const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];
const MAX_NAME_BYTES = 40;
const CUT_OFF = 'the record is cut off';
/** The path of a top-level array, whose elements are parsed whole. */
const TOP_LIST = '[]';

/**
 * Cuts JSON text into records without parsing it: the lines of JSONL, documents that follow each other, and the
 * elements of a document's lists. It starts by following brackets, and goes by lines alone, which is far quicker,
 * once a document has filled exactly one line.
 */
export class JsonSplitter implements Splitter {
  readonly #cursor: Cursor;
  #byLines = false;
  /** The open objects and lists that lead to records. */
  #wrappers: { path: string; isList: boolean }[] = [];
  /** The brackets that are open inside the innermost wrapper. */
  #depth = 0;
  #inString = false;
  #escaped = false;
  /** The last string, and the count of strings, directly in an object that is or may become a wrapper. */
  #name = '';
  #names = 0;
  /** The last byte outside strings that was not white space. */
  #previous = 0;
  #lineStart = 0;
  #lineIsBlank = true;
  #afterCr = false;
  #documentLine = 0;
  #recordColumn = 0;
  /** A string of the open record ran into the end of its line. */
  #damaged = false;
  #strayLine = 0;

  constructor(
    sink: RecordSink,
    private readonly lists: RecordLists,
  ) {
    this.#cursor = new Cursor(sink);
  }

  get line(): number {
    return this.#cursor.line;
  }

  push(chunk: Buffer): void {
    for (let at = 0; at < chunk.length;) {
      if (this.#byLines) at = this.#takeLine(chunk, at);
      else if (this.#inString) at = this.#takeString(chunk, at);
      else at = this.#takeByte(chunk, at);
    }
    this.#cursor.leave(chunk);
  }

  end(): void {
    const cursor = this.#cursor;
    if (this.#byLines) cursor.endLine();
    else if (cursor.recordLine !== 0) cursor.drop(CUT_OFF);
    else if (this.#wrappers.length > 0) cursor.sink.skip(cursor.line, 'the file is cut off');
  }

  #takeLine(chunk: Buffer, at: number): number {
    const opens = this.#cursor.recordLine === 0 && (chunk[at] === OPEN_OBJECT || chunk[at] === OPEN_ARRAY);
    if (!opens || (chunk[at + 1] !== LF && chunk[at + 1] !== CR)) return this.#cursor.takeLine(chunk, at);
    this.#byLines = false;
    this.#lineStart = this.#cursor.base + at;
    return at;
  }

  #takeString(chunk: Buffer, start: number): number {
    const { length } = chunk;
    let at = this.#escaped && chunk[start] !== LF ? start + 1 : start;
    for (; at < length; at++) {
      const byte = chunk[at];
      if (byte === QUOTE || byte === LF) break;
      if (byte === BACKSLASH && chunk[at + 1] !== LF) at++;
    }
    this.#escaped = at > length;
    if (this.#atMember() && this.#name.length < MAX_NAME_BYTES) {
      this.#name += chunk.toString('latin1', start, Math.min(at, start + MAX_NAME_BYTES));
    }
    if (at >= length) return length;
    this.#inString = false;
    if (chunk[at] === QUOTE) return at + 1;
    this.#damaged = true;
    return at;
  }

  #atMember(): boolean {
    return this.#depth === (this.#cursor.recordLine === 0 ? 0 : 1);
  }

  #takeByte(chunk: Buffer, at: number): number {
    const byte = chunk[at] as number;
    if (byte === LF || byte === CR) this.#breakLine(byte, at);
    this.#afterCr = byte === CR;
    if (byte <= SPACE) return at + 1;

    if (byte === OPEN_OBJECT && this.#lineIsBlank && this.#interruptsRecord(at)) {
      this.#cursor.drop(CUT_OFF);
      this.#depth = 0;
    }
    const betweenRecords = this.#depth === 0 && this.#wrappers.at(-1)?.isList !== false;
    if (byte === OPEN_OBJECT || byte === OPEN_ARRAY) {
      if (betweenRecords) this.#openRecord(byte === OPEN_ARRAY, at);
      else this.#openValue(byte === OPEN_ARRAY);
    } else if (betweenRecords && this.#wrappers.length === 0) {
      if (byte !== COMMA && !BYTE_ORDER_MARK.includes(byte)) {
        this.#byLines = true;
        return at;
      }
    } else if (betweenRecords ? byte === CLOSE_ARRAY : byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) {
      if (this.#depth === 0) this.#wrappers.pop();
      else if (--this.#depth === 0 && this.#cursor.recordLine !== 0) this.#cursor.close(chunk, at + 1);
    } else {
      if (betweenRecords && byte !== COMMA) this.#stray();
      if (byte === QUOTE) this.#openString();
    }
    this.#previous = byte;
    this.#lineIsBlank = false;
    return at + 1;
  }

  #breakLine(byte: number, at: number): void {
    const cursor = this.#cursor;
    const endsFirstLine = byte === LF && this.#documentLine === cursor.line - Number(this.#afterCr);
    if (endsFirstLine && this.#damaged && (this.#depth > 0 || this.#wrappers.length > 0)) {
      cursor.drop();
      cursor.sink.skip(this.#documentLine, CUT_OFF);
      this.#wrappers = [];
      this.#depth = 0;
    }
    if (endsFirstLine && this.#depth === 0 && this.#wrappers.length === 0) this.#byLines = this.#previous !== COMMA;
    if (byte === CR || !this.#afterCr) cursor.line++;
    this.#lineStart = cursor.base + at + 1;
    this.#lineIsBlank = true;
  }

  /** An object that starts a line no deeper than the open record did is the next record, unless it must be a value. */
  #interruptsRecord(at: number): boolean {
    const { recordLine, line, base } = this.#cursor;
    if (recordLine === 0 || base + at - this.#lineStart > this.#recordColumn) return false;
    return this.#damaged || line === recordLine + 1 || ![COMMA, COLON, OPEN_ARRAY].includes(this.#previous);
  }

  #openRecord(isList: boolean, at: number): void {
    const cursor = this.#cursor;
    const isDocument = this.#wrappers.length === 0;
    if (isDocument) this.#documentLine = cursor.line;
    this.#damaged = false;
    if (isDocument && isList) {
      this.#wrappers.push({ path: TOP_LIST, isList });
      return;
    }
    cursor.open(at);
    // Only a record that starts its line tells how deep records are indented.
    const column = this.#lineIsBlank ? cursor.base + at - this.#lineStart : -1;
    this.#recordColumn = isDocument ? 0 : column;
    this.#depth = 1;
    this.#names = 0;
  }

  #openValue(isList: boolean): void {
    const path = this.#wrappers.at(-1)?.path ?? '';
    const member = { name: this.#name, isList, isFirst: this.#names === 1 };
    const inner = this.#atMember() && this.#previous === COLON ? this.lists.enter(path, member) : undefined;
    if (inner === undefined) {
      this.#depth++;
      return;
    }
    // What was taken for a record is a wrapper around records.
    if (this.#depth === 1) this.#wrappers.push({ path, isList: false });
    this.#wrappers.push({ path: inner, isList });
    this.#cursor.drop();
    this.#depth = 0;
  }

  #openString(): void {
    this.#inString = true;
    if (!this.#atMember()) return;
    this.#name = '';
    this.#names++;
  }

  #stray(): void {
    const { line, sink } = this.#cursor;
    if (this.#strayLine !== line) sink.skip(line, 'not a JSON object');
    this.#strayLine = line;
  }
}
