import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseIfJson } from '@prefixlint/core';
import { siteKey, type Conditions, type MissingExport, type Observation, type Site } from '../capture/plan.js';
import { startCapture, type Captured } from '../capture/server.js';
import { statusOf, STOP_SIGNALS } from '../capture/spawn.js';
import { environmentFor } from './environment.js';
import { withNodeShim } from './node-shim.js';
import { RecordedInput, runToEnd, type Ending } from './process.js';

/** An app that asks more often than this is going round in a loop on the canned replies. */
export const MAX_REQUESTS = 10_000;

interface Traffic {
  requests: Captured[];
  returned: unknown[];
  refused: Set<string>;
  unknown: Set<string>;
}

/** Everything that one run of the command showed. */
export interface Run extends Ending, Omit<Traffic, 'returned'> {
  sites: Site[];
  fakeTimers: boolean;
  missingExport?: MissingExport;
  stoppedBy?: 'timeout' | 'request limit';
  ms: number;
}

export interface SessionOptions {
  command: string[];
  toolTurns: number;
  allowNetwork: boolean;
  timeoutMs?: number;
}

export interface Session {
  run: (conditions: Conditions, options?: { timeoutMs?: number; env?: NodeJS.ProcessEnv }) => Promise<Run>;
  /** How many runs have been made. */
  count: () => number;
  timeoutMs: number | undefined;
}

const noTraffic = (): Traffic => ({ requests: [], returned: [], refused: new Set(), unknown: new Set() });

function readJournal(file: string): Pick<Run, 'sites' | 'fakeTimers' | 'missingExport'> & { refused: string[] } {
  const lines = new Set(readFileSync(file, 'utf8').split('\n'));
  const observations = [...lines].flatMap((line) => (parseIfJson(line) as Observation | undefined) ?? []);
  return {
    sites: [
      ...new Map(observations.flatMap((each) => ('site' in each ? [[siteKey(each.site), each.site]] : []))).values(),
    ],
    refused: observations.flatMap((each) => ('refused' in each ? each.refused : [])),
    fakeTimers: observations.some((each) => 'fakeTimers' in each),
    missingExport: observations.find((each) => 'missingExport' in each)?.missingExport,
  };
}

/** Lends `work` a way to run the command under capture. No process or file outlasts it, even on Ctrl-C. */
export async function withSession<Result>(
  options: SessionOptions,
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const { command, toolTurns, allowNetwork } = options;
  let traffic = noTraffic();
  let stop = new AbortController();
  let interrupted: NodeJS.Signals | undefined;
  let running: Promise<Ending> | undefined;
  let count = 0;

  const server = await startCapture({
    toolTurns,
    allowNetwork,
    replaced: process.env,
    onRequest(captured) {
      if (traffic.requests.length < MAX_REQUESTS) traffic.requests.push(captured);
      else stop.abort('request limit');
    },
    onReturned: (value) => traffic.returned.push(value),
    onRefusal: (host) => traffic.refused.add(host),
    onUnknown: (call) => traffic.unknown.add(call),
  });
  const interrupt = (signal: NodeJS.Signals): void => {
    interrupted = signal;
    stop.abort();
  };
  const leaveIfInterrupted = (): void => {
    if (interrupted) process.exit(statusOf(interrupted));
  };
  for (const signal of STOP_SIGNALS) process.on(signal, interrupt);
  const folder = mkdtempSync(join(tmpdir(), 'prefixlint-'));
  const removeFolder = (): void => {
    rmSync(folder, { recursive: true, force: true });
  };
  process.once('exit', removeFolder);
  const journal = join(folder, 'journal.jsonl');
  const input = new RecordedInput();

  const run: Session['run'] = async (conditions, { timeoutMs = options.timeoutMs, env } = {}) => {
    leaveIfInterrupted();
    count++;
    traffic = noTraffic();
    stop = new AbortController();
    writeFileSync(journal, '');
    const plan = { conditions, port: server.port, journal, root: process.cwd(), allowNetwork };
    const timer =
      timeoutMs === undefined
        ? undefined
        : setTimeout(() => {
            stop.abort('timeout');
          }, timeoutMs).unref();
    const start = performance.now();
    running = runToEnd(
      command,
      withNodeShim(environmentFor(plan, { ...process.env, ...env }), folder),
      input,
      stop.signal,
    );
    const ending = await running;
    clearTimeout(timer);
    leaveIfInterrupted();
    const { refused, ...observed } = readJournal(journal);
    // A function that called a model has returned its result, not a request.
    const requests =
      traffic.requests.length > 0 ? traffic.requests : traffic.returned.map((request) => ({ request, fromNode: true }));
    return {
      ...ending,
      ...observed,
      requests,
      refused: new Set([...traffic.refused, ...refused]),
      unknown: traffic.unknown,
      stoppedBy: stop.signal.reason as Run['stoppedBy'],
      ms: performance.now() - start,
    };
  };

  try {
    return await work({ run, count: () => count, timeoutMs: options.timeoutMs });
  } finally {
    stop.abort();
    await running?.catch(() => undefined);
    input.close();
    server.close();
    removeFolder();
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
    leaveIfInterrupted();
  }
}
