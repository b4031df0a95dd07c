import type { LogFormat } from '../format.js';
import { RecordLists } from '../split/lists.js';
import { anthropicBatch } from './anthropic-batch.js';
import { bedrock } from './bedrock.js';
import { claudeCode } from './claude-code.js';
import { codex } from './codex.js';
import { har } from './har.js';
import { helicone } from './helicone.js';
import { langfuse } from './langfuse.js';
import { litellm } from './litellm.js';
import { bareBody, exchange } from './native.js';
import { openaiBatch } from './openai-batch.js';
import { openTelemetry } from './opentelemetry.js';
import { vcr } from './vcr.js';

/** The first format that recognises a record reads it. A bare body asks least of a record, so it stands last. */
export const FORMATS: LogFormat[] = [
  har,
  vcr,
  exchange,
  openaiBatch,
  anthropicBatch,
  bedrock,
  litellm,
  helicone,
  langfuse,
  openTelemetry,
  codex,
  claudeCode,
  bareBody,
];

export const RECORD_LISTS = new RecordLists(FORMATS.flatMap(({ lists = [] }) => lists));
