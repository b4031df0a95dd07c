import type { ExternalCall } from '../flow/calls.js';
import { resultOf } from '../flow/external.js';
import { anyField, field, likely } from '../flow/inspect.js';
import { lineage, type Value } from '../flow/values.js';
import { send, type Draft } from './request.js';

const FRAMEWORK = /^@(openai\/agents|mastra\/core|voltagent\/core|google\/adk|convex-dev\/agent)/;
const CLAUDE_AGENT_SDK = /^@anthropic-ai\/claude-(agent-sdk|code)/;

function agentDraft(definition: Value | undefined): Draft {
  return {
    options: [definition],
    model: field(definition, 'model'),
    tools: field(definition, 'tools'),
    system: anyField(definition, 'instructions', 'instruction'),
  };
}

function definitionOf(agent: Value | undefined): Value | undefined {
  const made = likely(agent);
  return made.kind === 'unknown'
    ? lineage(made).find(({ path }) => /Agent(\.create)?\(\)$/.test(path))?.args?.[0]
    : undefined;
}

function frameworkDraft({ callee, args: [first, second] }: ExternalCall): Draft | undefined {
  if (/^(Llm)?Agent(\.create)?$/.test(callee.path)) {
    // An agent with neither tools nor memory may only ever be asked one question.
    const converses = anyField(first, 'tools', 'memory', 'handoffs', 'mcpServers');
    return { ...agentDraft(first), reused: true, continues: converses ? 'conversation' : 'unless-tiny' };
  }
  const hidden = anyField(second, 'memory', 'threadId');
  if (/^(generate|stream)(Text|VNext|Legacy)?$/.test(callee.name)) {
    const draft = agentDraft(definitionOf(callee));
    return {
      ...draft,
      system: field(second, 'instructions') ?? draft.system,
      input: first,
      continues: hidden && 'conversation',
    };
  }
  return callee.name === 'run' && second ? { ...agentDraft(definitionOf(first)), input: second } : undefined;
}

/** OpenAI Agents, Mastra and their like, and the Claude Agent SDK. */
export function agentSink(call: ExternalCall): Value | undefined {
  const { machine, node, callee, args } = call;
  const from = callee.from ?? '';
  if (CLAUDE_AGENT_SDK.test(from) && callee.path === 'query') {
    const options = field(args[0], 'options');
    const system = anyField(options, 'systemPrompt', 'appendSystemPrompt', 'customSystemPrompt');
    send(machine, node, {
      api: 'anthropic',
      options: [options],
      model: field(options, 'model'),
      system,
      input: field(args[0], 'prompt'),
      continues: 'conversation',
      marksItself: true,
    });
    return resultOf(call);
  }
  const draft = FRAMEWORK.test(from) || callee.path.includes('getAgent().') ? frameworkDraft(call) : undefined;
  if (!draft) return undefined;
  send(machine, node, draft);
  return resultOf(call);
}
