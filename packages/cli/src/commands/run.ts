import { InputError, type CompareOptions } from '@prefixlint/core';
import { TWIN_CONDITIONS } from '../capture/plan.js';
import { defineCommand, type ExitStatus, type FlagValues } from '../command.js';
import { REQUEST_FLAGS } from '../flags.js';
import { printListing, REPORT_FLAGS, SUMMARY_FLAG } from '../formats/index.js';
import { asIncomplete } from '../formats/listing.js';
import { plural } from '../formats/style.js';
import { requestOptions } from '../input/config.js';
import { inFile } from '../input/file.js';
import { timeoutFlag } from '../quantities.js';
import { examine } from '../run/examine.js';
import { failureOf, hasFailed, outputOf, whyNoRequest } from '../run/notes.js';
import { compareInOrderMeanwhile } from '../run/sequence.js';
import { withSession, type Run, type Session } from '../run/session.js';
import { commandOf } from '../run/target.js';
import { hidingNames } from '../snapshots/redact.js';

const DEFAULT_TRACE_RUNS = 16;
/** In the past, so that the app takes none of its own data for expired. Changing it makes every snapshot stale. */
const SNAPSHOT_TIME = Date.UTC(2025, 0, 15, 12, 34, 56, 789);

const COUNT = {
  value: 'N',
  expects: 'a whole number',
  parse: (text: string) => (/^\d{1,4}$/.test(text) ? Number(text) : undefined),
} as const;

const FLAGS = {
  'tool-turns': { ...COUNT, help: 'Have the replies call a tool N times after each user turn (default: 0)' },
  'trace-runs': { ...COUNT, help: `The most further runs for finding origins (default: ${DEFAULT_TRACE_RUNS})` },
  timeout: timeoutFlag('Stop each run after this time, and judge what it has sent'),
  'allow-network': { help: 'Let Node programs connect beyond loopback' },
  'ignore-exit-code': { help: 'Judge the requests alone, even if the command fails' },
  snapshot: { value: 'DIR', help: 'Write the prompts to this folder. In CI, fail if they differ from it' },
  update: { help: 'Write the snapshots in CI too' },
  ...REPORT_FLAGS,
  ...SUMMARY_FLAG,
  ...REQUEST_FLAGS,
} as const;
type Flags = FlagValues<typeof FLAGS>;

const inCi = (): boolean => !['', '0', 'false'].includes(process.env.CI ?? '');

function showOutput(run: Run, { redact }: Flags): void {
  if (!redact) process.stderr.write(outputOf(run));
}

async function twinRun(session: Session, index: 0 | 1, flags: Flags): Promise<Run> {
  const run = await session.run(TWIN_CONDITIONS[index]);
  if (run.requests.length > 0) return run;
  showOutput(run, flags);
  throw new InputError(whyNoRequest(run, index === 0));
}

async function judge(session: Session, flags: Flags, options: CompareOptions): Promise<ExitStatus> {
  const first = await twinRun(session, 0, flags);
  const [second, inOrder] = await Promise.all([
    twinRun(session, 1, flags),
    compareInOrderMeanwhile(first.requests, options),
  ]);
  const { findings, notes } = await examine(
    session,
    { first, second, inOrder },
    flags['trace-runs'] ?? DEFAULT_TRACE_RUNS,
    options,
  );
  const runs = [first, second];
  const failure = (): Run | undefined => (flags['ignore-exit-code'] ? undefined : runs.find(hasFailed));

  let snapshots: object | undefined;
  if (flags.snapshot !== undefined && !failure()) {
    const frozen = await session.run({ time: SNAPSHOT_TIME, varied: [] }, { env: { TZ: 'UTC' } });
    runs.push(frozen);
    if (frozen.requests.length === 0)
      throw new InputError('no request was captured under the frozen clock, so the snapshots were left alone.');
    // A run that broke off would make the remaining snapshots look obsolete.
    if (!failure()) {
      const { syncSnapshots } = await import('../snapshots/sync.js');
      const { snapshot: folder, update = !inCi() } = flags;
      const synced = hidingNames(flags.redact, () => syncSnapshots(folder, frozen.requests, update, options));
      findings.push(...synced.findings);
      notes.push(synced.note);
      ({ snapshots } = synced);
    }
  }

  const failed = failure();
  if (failed) notes.push('The command failed, so this report may not cover all its requests.');
  const facts = { requests: first.requests.length, runs: session.count(), snapshots };
  const scope = `${plural(facts.requests, 'request')}, ${plural(facts.runs, 'run')}`;
  const listing = { title: 'prefixlint run', scope, findings, notes, facts };
  if (!failed) return printListing(listing, flags);
  await printListing(asIncomplete(listing), flags);
  showOutput(failed, flags);
  throw new InputError(
    `${failureOf(failed, failed === first)}\nTests often reject a canned reply. --ignore-exit-code judges the requests alone.`,
  );
}

export default defineCommand({
  usage: ['run -- COMMAND [ARG...]', 'run FILE#export'],
  flags: FLAGS,
  examples: [
    'run -- npm test',
    'run --tool-turns 3 -- node agent.js',
    'run src/prompt.ts#buildRequest',
    'run --snapshot prompts -- npm test',
  ],
  async run({ flags, operands, rest }) {
    const command = commandOf(operands, rest);
    if (flags.update && flags.snapshot === undefined) throw new InputError('--update needs --snapshot DIR.');
    const options = { ...(await requestOptions(flags)), time: Date.now() };
    const allowNetwork = flags['allow-network'] ?? false;
    const escapes = allowNetwork
      ? 'A base URL that is fixed in code can escape capture'
      : 'Outside Node, a base URL that is fixed in code escapes capture';
    process.stderr.write(
      `Running the command at least twice, with dummy keys and a false clock. Its ${allowNetwork ? '' : 'local '}side effects repeat. ${escapes}.\n`,
    );
    const settings = { command, allowNetwork, toolTurns: flags['tool-turns'] ?? 0, timeoutMs: flags.timeout };
    return withSession(settings, (session) => judge(session, flags, options)).catch((error: unknown) => {
      throw error instanceof InputError && error.path !== undefined ? inFile(error, 'a captured request') : error;
    });
  },
});
