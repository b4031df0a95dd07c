// The program behind `run FILE#export`: it calls the function and hands what it returns to the capture server.
import { appendFileSync } from 'node:fs';
import { createJiti } from 'jiti';
import { currentPlan, RETURNED_PATH, type Observation } from './plan.js';

async function returnedBy(file: string, name: string): Promise<unknown> {
  const jiti = createJiti(import.meta.url, { fsCache: false, sourceMaps: true, jsx: true, tsconfigPaths: true });
  const exported = await jiti.import<Record<string, unknown>>(file);
  const value = exported[name];
  if (value === undefined) {
    const observation: Observation = { missingExport: { name, exported: Object.keys(exported) } };
    appendFileSync(currentPlan()?.journal ?? '', `${JSON.stringify(observation)}\n`);
    process.exit(1);
  }
  return typeof value === 'function' ? (value as () => unknown)() : value;
}

const [file = '', name = 'default'] = process.argv.slice(2);
// The module may replace fetch.
const send = fetch;
const returned = await returnedBy(file, name);
for (const request of await Promise.all([returned ?? []].flat() as Promise<unknown>[])) {
  await send(`http://127.0.0.1:${currentPlan()?.port ?? 0}${RETURNED_PATH}`, {
    method: 'POST',
    body: JSON.stringify(request),
  });
}
// The module may hold a pool or a timer open.
process.exit(0);
