import assert from 'node:assert/strict';
import { CLIENTS, HANDBOOK } from './clients.js';

for (const [name, ask] of Object.entries(CLIENTS)) {
  const goOn = await ask(`${name}\n${HANDBOOK}`, process.argv[2]);
  assert.equal(await goOn(), 2, name);
}
