import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { BIN, nodeProcess, type Suite } from '../harness.js';
import { LOG_WRITERS, modelCalls, type ModelCall } from '../log-writers.js';

/** The least that any reader must do: unpack each file of a folder and parse it with the usual parser. */
const PARSE_ONLY = `
  const { readdirSync, readFileSync } = require('node:fs');
  for (const name of readdirSync(process.argv[1])) {
    const bytes = readFileSync(process.argv[1] + '/' + name);
    const text = (name.endsWith('.gz') ? require('node:zlib').gunzipSync(bytes) : bytes).toString();
    if (name.endsWith('.yaml')) require('yaml').parse(text);
    else if (!name.includes('.jsonl')) JSON.parse(text);
    else for (const line of text.split('\\n')) if (line) JSON.parse(line);
  }`;

const SIZES = [20, 500, 5000];
/** Parsing YAML takes so long that the same counts would take minutes. */
const CASSETTE_SIZES = [20, 50, 500];

const nativeLog = (calls: ModelCall[]): string => Object.values(LOG_WRITERS.native?.(calls) ?? {}).join('');

const LAYOUTS: Record<string, (calls: ModelCall[]) => Record<string, string | Buffer>> = {
  ...LOG_WRITERS,
  gzip: (calls) => ({ 'requests.jsonl.gz': gzipSync(nativeLog(calls)) }),
  'a file per call': (calls) => Object.fromEntries(calls.map((call) => [`${call.id}.jsonl`, nativeLog([call])])),
};

const suite: Suite = async ({ folder, compare }) => {
  const logs = join(folder, 'logs');
  for (const [layout, write] of Object.entries(LAYOUTS)) {
    for (const size of layout === 'vcr' ? CASSETTE_SIZES : SIZES) {
      mkdirSync(logs);
      for (const [name, content] of Object.entries(write(modelCalls(size)))) writeFileSync(join(logs, name), content);
      await compare({
        name: `audit, ${layout}, ${size} calls, against parsing alone`,
        subject: nodeProcess([BIN, 'audit', logs, '--format', 'json'], { peakFile: join(folder, 'peak') }),
        baseline: nodeProcess(['--eval', PARSE_ONLY, logs]),
        rounds: 3,
      });
      rmSync(logs, { recursive: true });
    }
  }
};

export default suite;
