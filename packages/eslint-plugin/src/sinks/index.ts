import type { ExternalCall } from '../flow/calls.js';
import type { Value } from '../flow/values.js';
import type { Hints } from '../project/reach.js';
import type { Settings } from '../settings.js';
import { agentSink } from './agents.js';
import { aiSdkSink } from './ai-sdk.js';
import { namedSink } from './by-name.js';
import { langChainSink } from './langchain.js';
import { providerSink } from './providers.js';

/** Each records the requests of the calls that it knows. The first to answer wins. */
export const SINKS: ((call: ExternalCall) => Value | undefined)[] = [
  aiSdkSink,
  agentSink,
  langChainSink,
  providerSink,
  namedSink,
];

// Code is evaluated only if its text, or that of what it calls, has one of these. A new sink needs one too.
const REQUEST = [
  /\b(?:messages|batches|completions|responses|chats|interactions)\s{0,40}\.(?:create|stream|parse|runTools|toolRunner)\b/,
  /\b(?:generate|stream)(?:Text|Object|UI|Content|ContentStream)[(<]/,
  /\b(?:Converse(?:Stream)?Command|InvokeModel\w{0,30}Command|converse|converseStream|startChat|createChatCompletion|chat\.complete)\(/,
  /\.invoke\((?!\s{0,20}['"`])|\bdynamicSystemPromptMiddleware\b/,
  /\bnew (?:ToolLoop|Experimental_|Llm)Agent\b|\bcreate(?:React|Deep)?Agent\(|AgentUIStream/,
];
/** Calls with everyday names, which count only in a file that also has the first pattern. */
const REQUEST_WITH_PACKAGE: [RegExp, RegExp][] = [
  [/langchain/, /\.(?:invoke|stream|streamEvents)\(/],
  [
    /\/completions|\/(?:v1\/)?responses\b|v1\/messages|enerateContent|\bmax_tokens\b|role: ['"](?:system|developer)/,
    // A fetch with one argument, or a GET, has no body.
    /[fF]etch\w{0,20}\((?![^,()]{0,200}(?:\)|,\s{0,40}\{\s{0,40}method: ['"]GET))|(?:axios|ky|got|http|client|api)\.post[(<]/,
  ],
  [/@anthropic-ai\/claude-/, /\bquery\(/],
  // HTTP libraries and many a project have an `Agent` of their own.
  [/@(?:openai\/agents|mastra|voltagent|google\/adk|convex-dev)|\binstructions?(?:[:,(]| \})/, /\bnew Agent\b/],
  [/@openai\/agents/, /\brun\(/],
  [/@mastra\/|\b(?:get)?Agent\b|[aA]gent['"]/, /\.(?:generate|stream)\(/],
];
const PROMPT =
  /system_?(?:prompt|instruction)\w{0,30}(?:\(| ?\+?=(?!=)|: (?!string))|role: ['"](?:system|developer)|cache_control ?=(?!=)/gi;

const renamed = (text: string): RegExp[] =>
  Array.from(
    text.matchAll(/(?:(?:generate|stream)(?:Text|Object)|Agent|query|Command) as (\w{1,60})/g),
    ([, alias = '']) => new RegExp(`\\b${alias}\\(`, 'g'),
  );

/** An example in a comment would have its file parsed, and the callers of that file evaluated. */
const COMMENT_LINE = /\n[ \t]{0,40}(?:\* |\/\/)[^\n$]*$/;

const offsets = (text: string, pattern: RegExp): number[] =>
  Array.from(text.matchAll(pattern), ({ index }) => index).filter(
    (index) => !COMMENT_LINE.test(text.slice(Math.max(0, index - 120), index)),
  );

export function hintsFor({ sinks }: Settings): Hints {
  const configured = [...sinks.keys()].map((name) => `${name.replace(/\W/g, '\\$&')}[(<]`);
  const request = new RegExp([...REQUEST.map(({ source }) => source), ...configured].join('|'), 'g');
  const withPackage = REQUEST_WITH_PACKAGE.map(([gate, call]) => [gate, new RegExp(call, 'g')] as const);
  return {
    request: (text) =>
      [
        request,
        ...renamed(text),
        ...withPackage.filter(([gate, call]) => text.search(call) >= 0 && gate.test(text)).map(([, call]) => call),
      ].flatMap((pattern) => offsets(text, pattern)),
    prompt: (text) => offsets(text, PROMPT),
  };
}
