import { unwrap } from '../analysis/source.js';
import type { Target } from '../models/target.js';
import { isAnswer, tokensBefore, type Prompt } from '../prompt/prompt.js';
import { Renderer, type RenderOptions } from '../prompt/renderer.js';
import type { Workload } from './workload.js';

/** What one request says about the workload that it belongs to. */
export interface RequestShape {
  target: Target;
  workload: Partial<Workload>;
  ttl: string | undefined;
  notes: string[];
}

/** The tokens from the model's latest reply to the end, or 0 in a first turn. */
function latestTurnTokens(prompt: Prompt): number {
  const { segments } = prompt;
  const last = segments.findLastIndex(isAnswer);
  if (last < 0) return 0;
  const start = segments.findLastIndex((segment, index) => index < last && !isAnswer(segment)) + 1;
  return tokensBefore(prompt, segments.length) - tokensBefore(prompt, start);
}

/** The prefix ends at the last breakpoint before the request's end, or else before its last message. */
export function shapeOf(request: unknown, options: RenderOptions): RequestShape {
  const source = unwrap(request);
  const prompt = new Renderer(options).render(source);
  const { segments, breakpoints, target } = prompt;
  const { kind, lifetimes } = target.policy;
  const lastMessage = segments.findLastIndex(({ level, opens }) => level === 'messages' && opens);
  // Without messages, or with nothing but one, there is only one thing that the user can mean to cache.
  const undivided = lastMessage <= 0;
  const inner = breakpoints.findLast(({ segment }) => segment < segments.length - 1);
  const endMarked = breakpoints.at(-1)?.segment === segments.length - 1;
  const prefixTokens = Math.round(
    tokensBefore(prompt, inner ? inner.segment + 1 : undivided ? segments.length : lastMessage),
  );
  const unmarked = kind === 'markers' && breakpoints.length === 0;
  const growTokens = inner && !endMarked ? 0 : Math.round(latestTurnTokens(prompt));
  const asksLong = breakpoints.some(({ long }) => long) || prompt.options.ttl?.name === lifetimes.long?.name;
  const notes = [
    prompt.estimated && 'The token counts are estimates.',
    prompt.unsizedFrom !== Infinity && 'The request holds content of unknown size, so the counts may be far too low.',
    prompt.options.held && 'The server holds a part of this prompt, which the request does not show.',
    unmarked && 'The request has no breakpoint, so it caches nothing yet. The figures assume that it gets one.',
  ];
  return {
    target: { ...target, surcharge: target.surcharge * (prompt.options.surcharge ?? 1) },
    workload: {
      prefixTokens,
      newTokens: Math.round(prompt.total) - prefixTokens,
      growTokens,
      outputTokens: source.usage?.output ?? 0,
      breakpoints: endMarked ? (inner ? 'both' : 'end') : inner && 'prefix',
    },
    ttl: asksLong ? lifetimes.long?.name : undefined,
    notes: notes.filter((note) => typeof note === 'string'),
  };
}
