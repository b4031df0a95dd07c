import type { LogEntry, Skipped } from '@prefixlint/core';
import { JsonReader } from '../json/reader.js';
import { listLogFiles, type LogFile } from './files.js';
import { Interpreter, type Surroundings } from './interpreter.js';
import { merge, type Source } from './merge.js';
import { readBackwards, readForwards } from './read-file.js';
import { Sieve } from './sieve.js';
import { survey, type Survey } from './survey.js';
import { ReorderWindow, WINDOW_BYTES } from './window.js';

export interface LogSink {
  entry(entry: LogEntry): void;
  skip(skipped: Skipped): void;
  /** In bytes as stored. The total is unknown when a log is a pipe. */
  progress(doneBytes: number, totalBytes: number | undefined): void;
  /** A sentence on something that limits the audit. Each comes once. */
  note(text: string): void;
}

type SurveyedFile = LogFile & Survey;

const MAX_CHUNK_BYTES = 2 ** 20;
const MIN_CHUNK_BYTES = 2 ** 12;
/** What all the files that overlap in time may read ahead between them. */
const READ_AHEAD_BYTES = 4 * 2 ** 20;
const NAMED_FILES = 3;

async function surveyAll(paths: string[], json: JsonReader, sink: LogSink): Promise<SurveyedFile[]> {
  const files: SurveyedFile[] = [];
  for (const file of listLogFiles(paths)) files.push({ ...file, ...(await survey(file, json)) });
  const ofKind = (...kinds: Survey['kind'][]): SurveyedFile[] => files.filter(({ kind }) => kinds.includes(kind));

  const foreign = ofKind('foreign').map(({ path }) => path);
  const more = foreign.length > NAMED_FILES ? ` and ${foreign.length - NAMED_FILES} more` : '';
  if (foreign.length > 0) {
    sink.note(`Left out, with no record of a known log format: ${foreign.slice(0, NAMED_FILES).join(', ')}${more}.`);
  }
  return [...ofKind('batch-results'), ...ofKind('calls', 'calls-newest-first')];
}

function sourcesOf(files: SurveyedFile[], around: Surroundings, sink: LogSink): Source[] {
  const total = files.reduce((sum, { size }) => sum + (size ?? NaN), 0);
  let done = 0;
  const advance = (bytes: number): void => {
    sink.progress((done += bytes), Number.isNaN(total) ? undefined : total);
  };
  const shared = Buffer.allocUnsafe(MAX_CHUNK_BYTES);
  return files.map((file) => ({
    start: file.start,
    open: (readers) =>
      (file.kind === 'calls-newest-first' ? readBackwards : readForwards)(file, new Interpreter(file.path, around), {
        buffer: () => shared.subarray(0, Math.max(MIN_CHUNK_BYTES, READ_AHEAD_BYTES / readers())),
        advance,
      }),
  }));
}

/** Reads files, folders, gzip and `-` in any known format, and gives the sink their calls as one timeline. */
export async function readLogs(paths: string[], sink: LogSink): Promise<void> {
  const json = new JsonReader();
  const sieve = new Sieve();
  const notes = new Set<string>();
  const around: Surroundings = {
    json,
    nest: sieve.nest.bind(sieve),
    skip: sink.skip.bind(sink),
    note(text) {
      if (!notes.has(text)) sink.note(text);
      notes.add(text);
    },
  };

  let now = -Infinity;
  let late = 0;
  const window = new ReorderWindow((sighting) => {
    if (!sieve.release(sighting)) return;
    const { time, batch } = sighting.entry;
    if (time !== undefined && !batch) {
      if (time < now) late++;
      else now = time;
    }
    sink.entry(sighting.entry);
  });
  await merge(sourcesOf(await surveyAll(paths, json, sink), around, sink), (sighting, place) => {
    if (sieve.admit(sighting)) window.add(sighting, sighting.entry.time ?? place);
  });
  window.shrinkTo(0);

  const leftovers = sieve.leftovers();
  for (const entry of leftovers.entries) sink.entry(entry);
  if (leftovers.late > 0) {
    sink.note(
      `The usage in ${leftovers.late} of the batch results was read too late to join its request. ` +
        'Give requests and results as separate files.',
    );
  }
  if (late > 0) {
    sink.note(
      `${late} of the requests stood more than ${WINDOW_BYTES / 2 ** 20} MB from their place in time, so their ` +
        'causes may be wrong. Sort the log by time, or give its parts as separate files.',
    );
  }
}
