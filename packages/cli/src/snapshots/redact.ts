import type { Finding } from '@prefixlint/core';
import { shortHash } from '../formats/redact.js';

/** A snapshot is named after the first words of its prompt. */
const withoutNames = (text: string): string =>
  text.replace(/(?<![\w-])[\w-]+(?=\.prompt\.yaml)/gi, (stem) => `#${shortHash(stem)}`);

/** Does `work`. Under `redact`, neither its findings nor its errors show the name of a snapshot. */
export function hidingNames<Result extends { findings: Finding[] }>(
  redact: boolean | undefined,
  work: () => Result,
): Result {
  if (!redact) return work();
  try {
    const result = work();
    const findings = result.findings.map(({ location, ...finding }) => ({
      ...finding,
      location: location && { ...location, file: withoutNames(location.file) },
    }));
    return { ...result, findings };
  } catch (error) {
    if (error instanceof Error) error.message = withoutNames(error.message);
    throw error;
  }
}
