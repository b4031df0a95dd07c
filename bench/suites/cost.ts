import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, nodeProcess, type Suite } from '../harness.js';
import { modelCalls } from '../log-writers.js';

const MODEL = 'claude-opus-5-5';

const suite: Suite = async ({ folder, compare }) => {
  const startUp = nodeProcess(['--eval', '0']);
  const lines = [
    'models',
    `cost --model ${MODEL} --prefix 50k --new 2k --requests 1m`,
    ...[30, 10_000, 100_000].map((turns) => `cost --model ${MODEL} --prefix 20k --grow 10 --requests ${turns}`),
  ];
  for (const line of lines) {
    for (const format of ['pretty', 'json']) {
      const subject = nodeProcess([BIN, ...line.split(' '), '--format', format]);
      await compare({ name: `${line}, ${format}, against Node's start`, subject, baseline: startUp, goal: 2.5 });
    }
  }

  const file = join(folder, 'request.json');
  for (const words of [2000, 200_000, 2_000_000]) {
    const [call] = modelCalls(1, { words });
    writeFileSync(file, JSON.stringify({ model: MODEL, system: call?.system, messages: call?.turns }));
    await compare({
      name: `cost FILE, ${words} words, against parsing alone`,
      subject: nodeProcess([BIN, 'cost', file], { peakFile: join(folder, 'peak') }),
      baseline: nodeProcess(['--eval', 'JSON.parse(fs.readFileSync(process.argv[1], "utf8"))', file]),
      goal: 2.5,
    });
  }
};

export default suite;
