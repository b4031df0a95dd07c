import { check, InputError } from '@prefixlint/core';
import { defineCommand } from '../command.js';
import { REQUEST_FLAGS } from '../flags.js';
import { printReports, REPORT_FLAGS, SUMMARY_FLAG, type NamedReport } from '../formats/index.js';
import { requestOptions } from '../input/config.js';
import { analyse, located, readRequestFile } from '../input/request-file.js';

export default defineCommand({
  usage: ['check FILE...'],
  flags: {
    strict: { help: 'Also flag unsorted tools and JSON keys' },
    ...REPORT_FLAGS,
    ...SUMMARY_FLAG,
    ...REQUEST_FLAGS,
  },
  examples: ['check request.json', 'check --strict requests/*.json'],
  async run({ flags, operands, rest }) {
    const paths = [...operands, ...rest];
    if (paths.length === 0)
      throw new InputError('check takes one or more requests, as in "prefixlint check request.json".');
    const options = { ...(await requestOptions(flags)), strict: flags.strict };
    const reports: NamedReport[] = [];
    for (const path of paths) {
      const file = await readRequestFile(path, flags.api);
      reports.push({
        name: file.name,
        report: located(
          analyse(file, () => check(file.input, options)),
          file,
        ),
      });
    }
    return printReports(reports, flags);
  },
});
