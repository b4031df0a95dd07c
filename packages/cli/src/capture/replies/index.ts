import { dig } from '@prefixlint/core';
import { anthropic } from './anthropic.js';
import { converse } from './converse.js';
import { CANNED_ID, CANNED_TEXT, type Answer, type Demand, type Dialect, type Tool } from './dialect.js';
import { asChunk, awsEventStream, json, serverSentEvents, type Reply } from './framing.js';
import { geminiInteractions } from './gemini-interactions.js';
import { gemini } from './gemini.js';
import { openaiChat } from './openai-chat.js';
import { openaiResponses } from './openai-responses.js';
import { sampleOf } from './schema.js';

const DIALECTS = {
  anthropic,
  converse,
  'openai-chat': openaiChat,
  'openai-responses': openaiResponses,
  gemini,
  'gemini-interactions': geminiInteractions,
} satisfies Record<string, Dialect>;

/** Where a conversation stands: its length, and the tool calls since the user last spoke. */
function progress({ turns, previousId }: Demand): { length: number; round: number } {
  // With the history on the server, only the ids of our own replies carry the count.
  const stored = typeof previousId === 'string' ? /_(\d+)_(\d+)$/.exec(previousId) : null;
  const lastUser = turns.lastIndexOf('user');
  const results = turns.slice(lastUser + 1).filter((turn) => turn === 'tool-result').length;
  return {
    length: turns.length + Number(stored?.[1] ?? 0),
    round: results + (lastUser < 0 ? Number(stored?.[2] ?? 0) : 0),
  };
}

function toolToCall({ tools, choice }: Demand, round: number, toolTurns: number): Tool | undefined {
  const open = typeof choice === 'object' ? tools.filter(({ name }) => name === choice.name) : tools;
  // A request that leaves one possible call is asking for structured output.
  const forced = choice !== 'auto' && open.length === 1;
  if (choice === 'none' || round >= Math.max(toolTurns, forced ? 1 : 0)) return undefined;
  // By name, so that an app which shuffles its tools gets the same call in every run.
  return open.toSorted((a, b) => (a.name < b.name ? -1 : 1))[round % open.length];
}

function answerTo(demand: Demand, model: unknown, toolTurns: number): Answer {
  const { length, round } = progress(demand);
  const id = `${CANNED_ID}${length}_${round}`;
  const tool = toolToCall(demand, round, toolTurns);
  return {
    id,
    model: typeof model === 'string' ? model : 'prefixlint',
    text: demand.schema ? JSON.stringify(sampleOf(demand.schema)) : CANNED_TEXT,
    call: tool && { id: `call_${id}`, name: tool.name, input: sampleOf(tool.schema ?? { type: 'object' }) },
  };
}

/** A valid reply that depends on nothing but the shape of the request. */
export function cannedReply(api: keyof typeof DIALECTS, url: URL, body: unknown, toolTurns: number): Reply {
  const dialect = DIALECTS[api];
  const answer = answerTo(dialect.demand(body), dig(body, 'model'), toolTurns);
  const { pathname, searchParams } = url;
  if (pathname.endsWith('/converse-stream')) return awsEventStream(dialect.stream(answer));
  if (pathname.endsWith('/invoke-with-response-stream')) return awsEventStream(dialect.stream(answer).map(asChunk));
  if (pathname.endsWith(':streamGenerateContent') && searchParams.get('alt') !== 'sse')
    return json([dialect.whole(answer)]);
  const streamed = dig(body, 'stream') === true || /:stream\w+$/.test(pathname);
  return streamed ? serverSentEvents(dialect.stream(answer)) : json(dialect.whole(answer));
}
