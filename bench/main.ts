import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { Comparison, Sample, Suite } from './harness.js';

const median = (samples: Sample[]): number =>
  samples.map(({ ms }) => ms).sort((a, b) => a - b)[samples.length >> 1] ?? NaN;
const millis = (ms: number): string => ms.toFixed(ms < 10 ? 2 : 0);

async function compare({ name, subject, baseline, goal, rounds = 7 }: Comparison): Promise<void> {
  const subjects: Sample[] = [];
  const baselines: Sample[] = [];
  for (let round = 0; round < rounds; round++) {
    baselines.push(await baseline());
    subjects.push(await subject());
  }
  const ratio = median(subjects) / median(baselines);
  const peak = Math.max(...subjects.map(({ peakMb }) => peakMb ?? 0));
  const verdict = goal === undefined ? '' : `${goal.toFixed(2)}${ratio > goal ? ' missed' : ''}`;
  const cells = [
    name,
    millis(median(subjects)),
    millis(median(baselines)),
    ratio.toFixed(2),
    verdict,
    peak ? peak.toFixed(0) : '',
  ];
  console.log(`| ${cells.join(' | ')} |`);
}

const all = readdirSync(new URL('suites', import.meta.url)).map((file) => basename(file, '.ts'));
const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : all) {
  if (!all.includes(name)) throw new Error(`no suite "${name}": there are ${all.join(', ')}`);
  const suite = ((await import(`./suites/${name}.ts`)) as { default: Suite }).default;
  const folder = mkdtempSync(join(tmpdir(), 'prefixlint-bench-'));
  console.log(`\n| ${name} | ms | baseline ms | ratio | goal | peak MB |\n| --- | --: | --: | --: | --: | --: |`);
  try {
    await suite({ folder, compare });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
