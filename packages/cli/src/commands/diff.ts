import { compare, InputError } from '@prefixlint/core';
import { defineCommand } from '../command.js';
import { REQUEST_FLAGS } from '../flags.js';
import { printListing, printReports, REPORT_FLAGS, SUMMARY_FLAG } from '../formats/index.js';
import { requestOptions } from '../input/config.js';
import { JsonReader } from '../input/json/reader.js';
import { analyse, located, readRequestFile } from '../input/request-file.js';
import { isFolder, isSnapshotName } from '../snapshots/paths.js';

const holdsSnapshots = (path: string): boolean => isSnapshotName(path) || isFolder(path);

export default defineCommand({
  usage: ['diff BEFORE AFTER', 'diff DIR DIR', 'diff --base REF [PATH...]'],
  flags: {
    base: { value: 'REF', help: 'Compare snapshots or request files with this git revision' },
    ...REPORT_FLAGS,
    ...SUMMARY_FLAG,
    ...REQUEST_FLAGS,
  },
  examples: [
    'diff before.json after.json',
    'diff before.txt - --model claude-opus-5-5 < after.txt',
    'diff --base origin/main prompts --format markdown',
  ],
  async run({ flags, operands, rest }) {
    const paths = [...operands, ...rest];
    const options = { ...(await requestOptions(flags)), time: Date.now() };
    if (flags.base !== undefined || paths.some(holdsSnapshots)) {
      const { compareVersions } = await import('../snapshots/versions.js');
      return printListing(compareVersions(flags.base, paths, { ...options, redact: flags.redact }), flags);
    }
    const [first, second, ...extra] = paths;
    if (first === undefined || second === undefined || extra.length > 0) {
      throw new InputError('diff takes two requests, as in "prefixlint diff before.json after.json".');
    }
    if (first === '-' && second === '-')
      throw new InputError('only one of the two requests can come from standard input.');
    const reader = new JsonReader('files');
    const before = await readRequestFile(first, flags.api, reader);
    const after = await readRequestFile(second, flags.api, reader);
    if (typeof before.input !== typeof after.input) {
      const [text, json] = typeof before.input === 'string' ? [before, after] : [after, before];
      throw new InputError(
        `${text.name}: this is not JSON, but ${json.name} is. To compare both as plain text, pass --api text`,
      );
    }
    const report = analyse(after, () => compare(before.input, after.input, options), before);
    return printReports([{ name: after.name, report: located(report, after) }], flags);
  },
});
