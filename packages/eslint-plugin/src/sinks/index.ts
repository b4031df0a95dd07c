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
  /\b(?:messages|completions|responses|chats|interactions)\s{0,40}\.(?:create|stream|parse|runTools|toolRunner)\b/,
  /\b(?:generate|stream)(?:Text|Object|UI|Content|ContentStream)[(<]/,
  /\b(?:Converse(?:Stream)?Command|InvokeModel\w{0,30}Command|converse|converseStream|startChat|createChatCompletion|chat\.complete)\(/,
  /\/chat\/completions|\/v1\/(?:messages|responses)|:(?:streamG|g)enerateContent|\bfetch\([^\n]{0,200}\n(?=[^]{0,600}?\bmodel\b[^]{0,400}?\bmessages\b)/,
  /\bnew (?:ToolLoop|Experimental_|Llm)?Agent\b|\bcreate(?:React|Deep)?Agent\(|AgentUIStream/,
];
/** Calls with everyday names, which count only in a file that names the package. */
const REQUEST_WITH_PACKAGE: [RegExp, RegExp][] = [
  [/langchain/, /\.(?:invoke|stream|streamEvents)\(/],
  [/@anthropic-ai\/claude-/, /\bquery\(/],
  [/@openai\/agents/, /\brun\(/],
  [/@mastra\/|\bAgent\b|[aA]gent['"]/, /\.(?:generate|stream)\(/],
];
const PROMPT =
  /system_?(?:prompt|instruction)\w{0,30}(?:\(| ?\+?=(?!=)|: (?!string))|role: ['"](?:system|developer)|cache_control ?=(?!=)/gi;

export function hintsFor({ sinks }: Settings): Hints {
  const configured = [...sinks.keys()].map((name) => `${name.replace(/\W/g, '\\$&')}[(<]`);
  const request = new RegExp([...REQUEST.map(({ source }) => source), ...configured].join('|'), 'g');
  const withPackage = REQUEST_WITH_PACKAGE.map(([gate, call]) => [gate, new RegExp(call, 'g')] as const);
  const offsets = (text: string, pattern: RegExp): number[] =>
    Array.from(text.matchAll(pattern), (match) => match.index);
  return {
    request: (text) =>
      [request, ...withPackage.filter(([gate]) => gate.test(text)).map(([, call]) => call)].flatMap((pattern) =>
        offsets(text, pattern),
      ),
    prompt: (text) => offsets(text, PROMPT),
  };
}
