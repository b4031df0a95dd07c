import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type * as Core from '../../packages/core/src/api.js';
import { BIN, built, inProcess, nodeProcess, seeded, type Suite } from '../harness.js';
import { agentRequest, userTurn, Writer } from '../text.js';

type Pair = [before: object, after: object];

const write = new Writer(seeded(7));
const clock = (second: number): string => `Current time: 2027-01-04T09:30:${second}Z\n`;
const steps = (count: number, lines: number): object[] => Array.from({ length: count }, () => write.step(lines)).flat();

/** An agent's conversation, one step apart, with a clock in its system prompt. */
function conversation(stepCount: number, resultLines: number, toolCount = 20): Pair {
  const [tools, system] = [write.tools(toolCount), write.lines(150)];
  const history = [userTurn(write.lines(3)), ...steps(stepCount, resultLines)];
  return [
    agentRequest(tools, clock(11) + system, history),
    agentRequest(tools, clock(42) + system, [...history, ...steps(1, resultLines)]),
  ];
}

/** One long system prompt in two versions. */
function document(lineCount: number, edit: (lines: string[]) => string[]): Pair {
  const lines = write.lines(lineCount).split('\n');
  const request = (text: string[]): object => agentRequest([], text.join('\n'), [userTurn('Which rule applies?')]);
  return [request([clock(11), ...lines]), request(edit(lines))];
}

const PAIRS: [name: string, make: () => Pair, goal?: number][] = [
  ['100 KB', () => conversation(28, 50), 1.7],
  ['5 MB of history', () => conversation(1050, 100), 2],
  ['5 MB in one block', () => document(66_000, (lines) => [clock(42), ...lines]), 2],
  ['5 MB, every line reordered', () => document(66_000, (lines) => write.shuffled([clock(11), ...lines])), 5],
  ['50,000 short messages', () => conversation(25_000, 1)],
  ['5,000 tools', () => conversation(5, 10, 5000)],
  ['50 MB of history', () => conversation(10_500, 100)],
];

const PARSE = 'for (const file of process.argv.slice(1)) JSON.parse(fs.readFileSync(file, "utf8"))';

const suite: Suite = async ({ folder, compare }) => {
  const api = await built<typeof Core>('api.js');
  const [before, after, peakFile] = ['before.json', 'after.json', 'peak'].map((name) => join(folder, name)) as [
    string,
    string,
    string,
  ];
  const parsing = (...files: string[]): ReturnType<typeof nodeProcess> =>
    nodeProcess(['-e', PARSE, ...files], { peakFile });
  for (const [name, make, goal] of PAIRS) {
    const pair = make();
    writeFileSync(before, JSON.stringify(pair[0]));
    writeFileSync(after, JSON.stringify(pair[1]));
    const command = (label: string, args: string[], files: string[], aim?: number): Promise<void> =>
      compare({
        name: `${label}, ${name}`,
        subject: nodeProcess([BIN, ...args, ...files], { peakFile }),
        baseline: parsing(...files),
        goal: aim,
        rounds: aim ? 15 : 5,
      });
    await command('diff', ['diff'], [before, after], goal);
    if (!/^100 KB|history/.test(name)) continue;
    for (const format of name === '100 KB' ? ['json', 'github', 'sarif', 'markdown'] : [])
      await command(`diff as ${format}`, ['diff', '--format', format], [before, after]);
    await command('check --strict', ['check', '--strict'], [after]);
    await command('render', ['render'], [after]);
    const baseline = inProcess(() => pair.map((request) => JSON.stringify(request)));
    await compare({
      name: `compare() against JSON.stringify, ${name}`,
      subject: inProcess(() => api.compare(...pair)),
      baseline,
    });
    if (name === '100 KB')
      await compare({
        name: `stabilize() against JSON.stringify, ${name}`,
        subject: inProcess(() => pair.map((request) => api.stabilize(request))),
        baseline,
      });
  }
};

export default suite;
