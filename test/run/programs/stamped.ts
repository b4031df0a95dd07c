import { CLIENTS, HANDBOOK } from './clients.js';

interface Shift {
  agent: string;
  start: Date;
}

const shift: Shift = { agent: 'Ada', start: new Date() };

for (const name of process.argv.slice(2)) {
  await CLIENTS[name](`${shift.agent} has been on duty since ${shift.start.toISOString()}.\n${HANDBOOK}`);
}
