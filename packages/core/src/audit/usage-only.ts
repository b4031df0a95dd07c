import { withRead } from '../analysis/price.js';
import { lifetimeOf } from '../cache/cache.js';
import { missOf, type Miss } from '../causes/cause.js';
import type { Usage } from '../exchange.js';
import { Generations } from '../generations.js';
import type { Prompt } from '../prompt/prompt.js';
import type { LogEntry } from './entry.js';
import type { Step } from './step.js';

interface Call {
  file: string;
  line: number;
  time: number | undefined;
  usage: Usage;
  long: boolean;
}

const MOST_THREADS = 50_000;
/** A read of this share of what the call before had cached is a hit. */
const HIT_SHARE = 0.8;

/** Tells expiry from the rest in logs that have counts and no prompts. */
export class UsageThreads {
  readonly #latest = new Generations<string, Call>();

  add(entry: LogEntry, usage: Usage, prompt: Prompt): Pick<Step, 'predecessor' | 'misses' | 'replays'> {
    const { file, line, time, thread, batch } = entry;
    const { policy, name = '' } = prompt.target;
    const key = `${name}\n${thread ?? ''}`;
    const previous = batch ? undefined : this.#latest.get(key);
    if (this.#latest.recent > MOST_THREADS) this.#latest.age();
    this.#latest.set(key, {
      file,
      line,
      time,
      usage,
      long: usage.written > 0 ? usage.writtenLong > 0 : (previous?.long ?? false),
    });

    const misses: Miss[] = [];
    let longLifetime = policy.lifetimes.long ? { ...usage, writtenLong: usage.written } : usage;
    // A shorter prompt is a compaction or a new conversation, of which counts say nothing.
    if (previous && usage.total >= previous.usage.total) {
      const cached =
        policy.kind === 'markers' && !policy.bestEffort
          ? previous.usage.read + previous.usage.written
          : previous.usage.total;
      const lost = cached - usage.read;
      const gap = (time ?? NaN) - (previous.time ?? NaN);
      if (usage.read < cached * HIT_SHARE && cached >= policy.minimum && lost > 2 * policy.step) {
        if (gap > lifetimeOf(prompt, previous.long)) {
          misses.push(missOf('ttl-expired', 'warning', '', { lost }));
          if (gap <= lifetimeOf(prompt, true)) longLifetime = withRead(longLifetime, lost);
        } else if (thread !== undefined) misses.push(missOf('unknown', 'warning', '', { lost, variant: 'no-prompt' }));
      }
    }
    return {
      predecessor: previous && { file: previous.file, line: previous.line },
      misses,
      replays: { base: usage, longLifetime, betterBreakpoints: usage },
    };
  }
}
