import { dig } from '@prefixlint/core';
import { INPUT_TOKENS, list } from './dialect.js';
import { json, type Reply } from './framing.js';

function unitVector(dimensions: unknown, usual: number): Float32Array {
  const length = typeof dimensions === 'number' && dimensions >= 1 && dimensions <= 65_536 ? dimensions : usual;
  return new Float32Array(length).fill(1 / Math.sqrt(length));
}

function openaiEmbeddings(body: unknown): object {
  const [input, model] = [dig(body, 'input'), dig(body, 'model')];
  const vector = unitVector(dig(body, 'dimensions'), model === 'text-embedding-3-large' ? 3072 : 1536);
  const embedding =
    dig(body, 'encoding_format') === 'base64' ? Buffer.from(vector.buffer).toString('base64') : [...vector];
  const texts = Array.isArray(input) && typeof input[0] !== 'number' ? input : [input];
  const data = texts.map((_, index) => ({ object: 'embedding', index, embedding }));
  return { object: 'list', model, data, usage: { prompt_tokens: INPUT_TOKENS, total_tokens: INPUT_TOKENS } };
}

const geminiEmbedding = (request: unknown): object => ({
  values: [...unitVector(dig(request, 'outputDimensionality'), 3072)],
});

const ANSWERS: [RegExp, (body: unknown) => object][] = [
  [/\/(count_tokens|input_tokens)$/, () => ({ input_tokens: INPUT_TOKENS })],
  [/:countTokens$/, () => ({ totalTokens: INPUT_TOKENS })],
  [/\/embeddings$/, openaiEmbeddings],
  [/:embedContent$/, (body) => ({ embedding: geminiEmbedding(body) })],
  [/:batchEmbedContents$/, (body) => ({ embeddings: list(dig(body, 'requests')).map(geminiEmbedding) })],
];

/** Answers the calls that an app makes on its way to a prompt: token counts and embeddings. */
export function auxiliaryReply(path: string, body: unknown): Reply | undefined {
  const answer = ANSWERS.find(([pattern]) => pattern.test(path))?.[1];
  return answer && json(answer(body));
}
