import { closeSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, nodeProcess, seeded, type Suite } from '../harness.js';
import { agentRequest, userTurn, Writer } from '../text.js';

interface App {
  tools: object[];
  system: string;
  fault: number;
}

interface Conversation {
  app: App;
  turns: object[];
}

const LIVE_CONVERSATIONS = 30;
const WINDOW = 12;

/** Interleaved agents, three in ten with a fault. With `unique`, no two requests share anything. */
function writeLog(file: string, megabytes: number, shape: 'agent' | 'unique', ascii: boolean): void {
  const write = new Writer(seeded(megabytes), ascii);
  const newApp = (fault: number): App => ({
    tools: write.tools(write.between(12, 30)),
    system: write.lines(write.between(80, 200)),
    fault,
  });
  const apps = Array.from({ length: 10 }, (_, index) => newApp(index));
  const live: (Conversation | undefined)[] = [];
  const output = openSync(file, 'w');
  for (let bytes = 0, count = 0; bytes < megabytes * 1e6; count++) {
    const slot = count % LIVE_CONVERSATIONS;
    const { app, turns } = (live[slot] ??= {
      app: (shape === 'agent' && apps[slot % apps.length]) || newApp(9),
      turns: [userTurn(write.lines(4))],
    });
    const time = new Date(Date.UTC(2027, 0, 4) + count * 1000).toISOString();
    const request = agentRequest(
      app.fault === 0 ? write.shuffled(app.tools) : app.tools,
      app.fault === 1 ? `Now: ${time}\n${app.system}` : app.system,
      app.fault === 2 ? [...turns.slice(0, 1), ...turns.slice(1).slice(-WINDOW)] : turns,
    );
    bytes += writeSync(output, `${JSON.stringify({ time, request })}\n`);
    turns.push(...write.step(write.between(10, 90)));
    if (shape === 'unique' || turns.length > write.between(40, 120)) live[slot] = undefined;
  }
  closeSync(output);
}

const PARSE_LINES = 'readline.createInterface({ input: fs.createReadStream(process.argv[1]) }).on("line", JSON.parse)';

const suite: Suite = async ({ folder, compare }) => {
  const [log, peakFile] = [join(folder, 'log.jsonl'), join(folder, 'peak')];
  const time = (name: string, args: string[], goal?: number): Promise<void> =>
    compare({
      name,
      subject: nodeProcess([BIN, 'audit', log, ...args], { peakFile }),
      baseline: nodeProcess(['-e', PARSE_LINES, log]),
      goal,
      rounds: 3,
    });
  writeLog(log, 1, 'agent', false);
  await time('agents, 1 MB', []);
  writeLog(log, 40, 'agent', false);
  for (const format of ['pretty', 'json', 'html', 'github', 'sarif'])
    await time(`agents, 40 MB, as ${format}`, ['--format', format]);
  await time('agents, 40 MB, with --each', ['--each']);
  for (const [name, shape, ascii, goal] of [
    ['agents', 'agent', false, 1 / 3],
    ['agents in ASCII', 'agent', true, 1 / 1.5],
    ['unique requests', 'unique', false, 1 / 0.3],
  ] as const) {
    writeLog(log, 400, shape, ascii);
    await time(`${name}, 400 MB`, [], goal);
  }
};

export default suite;
