import { Audit, formatPercent, formatUsd, InputError, type AuditReport } from '@prefixlint/core';
import { defineCommand, type ExitStatus, type FlagValues } from '../command.js';
import { formatFlag, REDACT_FLAG, REQUEST_FLAGS } from '../flags.js';
import { auditAnnotations, formatAudit, placeName, redactAudit } from '../formats/audit.js';
import { formatAnnotations } from '../formats/index.js';
import { formatJson } from '../formats/json.js';
import { progressBar } from '../formats/progress.js';
import { requestOptions } from '../input/config.js';
import { readLogs } from '../input/logs/index.js';
import { shareFlag } from '../quantities.js';

const parseUsd = (text: string): number | undefined =>
  /^\$?\d*\.?\d+$/.test(text) ? Number(text.replace('$', '')) : undefined;

const FLAGS = {
  each: { help: 'List every request' },
  'min-hit-rate': shareFlag('Exit 1 if the hit rate is lower'),
  'max-lost': {
    value: 'USD',
    help: 'Exit 1 if the causes cost more dollars',
    parse: parseUsd,
    expects: 'dollars, such as 5 or 0.50',
  },
  ...formatFlag('pretty', 'json', 'html', 'github', 'sarif'),
  ...REDACT_FLAG,
  ...REQUEST_FLAGS,
} as const;
type Flags = FlagValues<typeof FLAGS>;

function failedGates(
  { hitRate, usd, causes }: AuditReport,
  { 'min-hit-rate': least, 'max-lost': most }: Flags,
): string[] {
  const lost = usd ? usd.billed - usd.fixed : 0;
  if (
    most !== undefined &&
    causes.some(({ lostUsd, lostTokens }) => lostUsd === null && lostTokens > 0) &&
    lost <= most
  ) {
    throw new InputError(
      '--max-lost cannot be judged: a model that loses tokens has no price. The config file can give it one.',
    );
  }
  return [
    ...(least !== undefined && hitRate < least
      ? [`the hit rate of ${formatPercent(hitRate)} is below ${formatPercent(least)}`]
      : []),
    ...(most !== undefined && lost > most
      ? [`the causes cost ${formatUsd(lost)}, which is more than ${formatUsd(most)}`]
      : []),
  ];
}

async function format(report: AuditReport, name: Flags['format'] = 'pretty'): Promise<string> {
  if (name === 'pretty') return formatAudit(report);
  if (name === 'json') return formatJson(report);
  if (name === 'html') return (await import('../formats/html/page.js')).formatAuditPage(report);
  return formatAnnotations(auditAnnotations(report), name);
}

/**
 * Most of the heap is garbage from earlier lines, and by default it may grow to four times what is alive.
 * The work is spread over many small functions, and inlining them costs the compiler more time than it saves.
 */
function tuneEngine(): void {
  process.getBuiltinModule('node:v8').setFlagsFromString('--heap-growing-percent=60 --no-turbo-inlining');
}

export default defineCommand({
  usage: ['audit LOG...'],
  flags: FLAGS,
  examples: [
    'audit requests.jsonl',
    'audit logs/ --format html --redact > report.html',
    'audit requests.jsonl.gz --min-hit-rate 80%',
  ],
  async run({ flags, operands, rest }): Promise<ExitStatus> {
    const paths = [...operands, ...rest];
    if (paths.length === 0)
      throw new InputError(
        'audit takes logs, folders or - for standard input, as in "prefixlint audit requests.jsonl".',
      );
    tuneEngine();
    const audit = new Audit({ ...(await requestOptions(flags)), each: flags.each, time: Date.now() });
    const bar = progressBar();
    try {
      await readLogs(paths, {
        entry: audit.add.bind(audit),
        skip: audit.skip.bind(audit),
        note: audit.note.bind(audit),
        progress: bar.update,
      });
    } finally {
      bar.clear();
    }

    const report = audit.report();
    if (report.requests === 0) {
      const [first] = report.skipped;
      const reason = first
        ? `${placeName(first)}: ${first.reason}`
        : (report.notes[0] ?? `${paths.join(', ')}: there is no record of a call to a model`);
      throw new InputError(`no request could be read. ${reason}`);
    }
    process.stdout.write(await format(flags.redact ? redactAudit(report) : report, flags.format));
    const failures = failedGates(report, flags);
    for (const failure of failures) process.stderr.write(`prefixlint: ${failure}\n`);
    return failures.length > 0 ? 1 : 0;
  },
});
