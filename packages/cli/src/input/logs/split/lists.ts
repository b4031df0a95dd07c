import { isObject } from '@prefixlint/core';

/** A span has a member of this name too, so it names a list of records only as a document's first member. */
const AMBIGUOUS = 'events';

/** Where documents keep their records, as paths such as `log.entries[]`. */
export class RecordLists {
  readonly #prefixes = new Set<string>();

  constructor(paths: string[]) {
    for (const path of paths) {
      path.split('.').reduce((prefix, step) => {
        this.#prefixes.add(`${prefix}.${step}`);
        return `${prefix}.${step}`;
      }, '');
    }
  }

  /** The path of a member that leads to records, or undefined. A document's own path is empty. */
  enter(path: string, member: { name: string; isList: boolean; isFirst: boolean }): string | undefined {
    const inner = `${path}.${member.name}${member.isList ? '[]' : ''}`;
    return this.#prefixes.has(inner) && (member.isFirst || member.name !== AMBIGUOUS) ? inner : undefined;
  }

  /** The records in a parsed document, or undefined when it holds no list of them. */
  recordsOf(document: unknown, path = ''): unknown[] | undefined {
    if (Array.isArray(document)) return document as unknown[];
    if (!isObject(document)) return undefined;
    let records: unknown[] | undefined;
    for (const [index, [name, value]] of Object.entries(document).entries()) {
      const inner = this.enter(path, { name, isList: Array.isArray(value), isFirst: index === 0 });
      if (inner === undefined) continue;
      const found = [value].flat().flatMap((item) => this.recordsOf(item, inner) ?? [item]);
      records = records?.concat(found) ?? found;
    }
    return records;
  }
}
