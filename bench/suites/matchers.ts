import type { matchers as Matchers } from '../../packages/cli/src/vitest.js';
import { built, inProcess, type Suite } from '../harness.js';
import { claudeRequest, filler } from '../mock-provider.js';

export default (async ({ compare }) => {
  const { matchers } = await built<{ matchers: typeof Matchers }>('vitest.js');
  for (const kilobytes of [5, 500, 5000]) {
    const system = filler(kilobytes * 1000, 1);
    const build = (): object => claudeRequest(system, `${new Date().toISOString()} Where is my parcel?`);
    const baseline = inProcess(() =>
      [build(), build()].map((request) => JSON.parse(JSON.stringify(request)) as unknown),
    );
    const size = `${kilobytes} KB, against a JSON round trip of both`;
    await compare({
      name: `toHaveStablePrefix, ${size}`,
      subject: inProcess(() => matchers.toHaveStablePrefix(build)),
      baseline,
    });
    await compare({
      name: `toReusePrefixOf, ${size}`,
      subject: inProcess(() => matchers.toReusePrefixOf(build(), build())),
      baseline,
    });
  }
}) satisfies Suite;
