import { stripVTControlCharacters } from 'node:util';
import { escapeControls, maskCredentials } from '@prefixlint/core';
import type { MissingExport } from '../capture/plan.js';
import { suggestion } from '../command.js';
import { plural } from '../formats/style.js';
import { MAX_REQUESTS, type Run } from './session.js';

const OUTPUT_LINES = 25;

function some(items: Set<string>): string {
  const shown = [...items].slice(0, 5).join(', ');
  return items.size > 5 ? `${shown} and ${items.size - 5} more` : shown;
}

function obstacles(runs: Run[]): string[] {
  const refused = new Set(runs.flatMap((run) => [...run.refused]));
  const unknown = new Set(runs.flatMap((run) => [...run.unknown]));
  return [
    refused.size > 0 && `Connections to ${some(refused)} were refused. --allow-network lets them through.`,
    unknown.size > 0 && `These calls were neither answered nor judged: ${some(unknown)}.`,
  ].filter((note) => note !== false);
}

/** What limits the meaning of the verdict. */
export function caveats(runs: Run[], single: number): string[] {
  const notes = [
    runs.some(({ requests }) => requests.some(({ fromNode }) => !fromNode)) &&
      'The clock was not moved for requests from outside Node, so a time in them is found only by its look, and has no origin.',
    runs.some(({ fakeTimers }) => fakeTimers) &&
      'Requests were sent under fake timers, which may have hidden a clock in the prompt.',
    single > 0 && `${plural(single, 'request')} had no twin in the other run, and could not be compared with one.`,
    runs.some(({ stoppedBy }) => stoppedBy === 'timeout') && 'The command was stopped by --timeout.',
  ];
  return [...notes.filter((note) => note !== false), ...obstacles(runs)];
}

export const hasFailed = ({ status, stoppedBy }: Run): boolean =>
  stoppedBy === 'request limit' || (status !== 0 && !stoppedBy);

/** The last lines that the command printed, as inert text. */
export function outputOf({ output }: Run): string {
  const lines = maskCredentials(stripVTControlCharacters(output)).trimEnd().split(/\r?\n/).slice(-OUTPUT_LINES);
  return output.trim()
    ? lines.map((line) => `  | ${escapeControls(line.replaceAll('\t', '  ').slice(0, 400))}\n`).join('')
    : '';
}

export function failureOf(run: Run, isFirst: boolean): string {
  if (run.stoppedBy === 'request limit')
    return `the command was stopped after ${MAX_REQUESTS} requests. It may be looping on the canned replies.`;
  const when = isFirst ? '' : ' when its clock and randomness were changed';
  return `the command exited with status ${run.status}${when}.`;
}

function noSuchExport({ name, exported }: MissingExport): string {
  if (exported.length === 0) return 'the file exports nothing.';
  const hint = suggestion(name, exported) || ` It exports ${some(new Set(exported))}: name one, as in FILE#export.`;
  return `the file has no export "${name}".${hint}`;
}

export function whyNoRequest(run: Run, isFirst: boolean): string {
  if (run.missingExport) return noSuchExport(run.missingExport);
  const reason = hasFailed(run)
    ? [failureOf(run, isFirst).replace(/^t/, 'T')]
    : [
        'Does the command call a model? A mocked SDK or fetch, a cached result or a skipped test sends nothing.',
        'Outside Node, the SDK must take its base URL from the environment.',
      ];
  return [
    `no request to a model was captured${isFirst ? '' : ' in the second run, though the first had some'}.`,
    ...obstacles([run]),
    ...reason,
  ].join('\n');
}
