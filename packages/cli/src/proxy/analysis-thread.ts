// This module is also the program of the thread that it starts, so that analysis never delays a byte.
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { analyser, type AnalysisOptions } from './analysis.js';
import type { Outcome } from './line.js';
import type { Relayed } from './relay.js';

/** Past this backlog a request is forwarded without analysis, which bounds the memory. */
const MOST_WAITING_BYTES = 256 * 1024 * 1024;
/** Under a limit, V8 collects garbage sooner, and an enormous request ends this thread and not the proxy. */
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 768 };

export interface AnalysisThread {
  add: (relayed: Relayed) => void;
  /** Resolves when every request so far has been reported. */
  finish: () => Promise<void>;
}

export function startAnalysis(options: AnalysisOptions, report: (outcome: Outcome) => void): AnalysisThread {
  const waiting: { time: number; status: number; bytes: number }[] = [];
  let waitingBytes = 0;
  let onIdle: (() => void) | undefined;

  function settle(outcome: Outcome | undefined): void {
    waitingBytes -= waiting.shift()?.bytes ?? 0;
    if (outcome) report(outcome);
    if (waiting.length === 0) onIdle?.();
  }

  function start(): Worker {
    const thread = new Worker(new URL(import.meta.url), {
      workerData: options,
      resourceLimits: HEAP_LIMITS,
    });
    return thread.on('message', settle).on('error', () => {
      worker = undefined;
      for (const { time, status } of [...waiting])
        settle({ time, status, findings: [], skipped: 'the analysis failed, and starts afresh' });
    });
  }
  let worker: Worker | undefined = start();

  return {
    add(relayed) {
      const { time, status, request, response } = relayed;
      const buffers = [request, response].flatMap((body) => body?.bytes?.buffer ?? []);
      const bytes = buffers.reduce((sum, { byteLength }) => sum + byteLength, 0);
      if (waitingBytes > MOST_WAITING_BYTES) {
        report({
          time,
          status,
          findings: [],
          skipped: 'requests arrive faster than they can be read, so this one is not logged either',
        });
        return;
      }
      waiting.push({ time, status, bytes });
      waitingBytes += bytes;
      (worker ??= start()).postMessage(relayed, buffers);
    },
    async finish() {
      if (waiting.length > 0) await new Promise<void>((resolve) => (onIdle = resolve));
      await worker?.terminate();
    },
  };
}

if (!isMainThread) {
  const analyse = analyser(workerData as AnalysisOptions);
  parentPort?.on('message', (relayed: Relayed) => parentPort?.postMessage(analyse(relayed)));
}
