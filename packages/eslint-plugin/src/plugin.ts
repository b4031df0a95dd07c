import { resolve } from 'node:path';
import type { TSESLint } from '@typescript-eslint/utils';
import { Analyser } from './analyser.js';
import type { Analysis } from './analysis.js';
import { SOURCE_EXTENSIONS } from './project/module.js';
import { LINT_RULES } from './rules/index.js';
import { problemsOf, type Rule } from './rules/rule.js';
import { readSettings } from './settings.js';
import manifest from '../../../package.json' with { type: 'json' };

type Context = Readonly<TSESLint.RuleContext<string, [{ strict?: boolean }?]>>;

// Loose on purpose: ESLint's own types and typescript-eslint's both accept these.
interface Config {
  name: string;
  plugins: Record<string, { meta: { name: string; version: string } }>;
  rules: Record<string, 'error' | 'warn' | ['error' | 'warn', { strict: boolean }]>;
}

interface Plugin {
  meta: { name: string; version: string; namespace: string };
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- the rule context differs between ESLint versions
  rules: Record<string, { create: (context: any) => Record<string, () => void> }>;
  configs: { recommended: Config; strict: Config };
}

/** A pause this long means that someone is editing, and not that a batch of files is being linted. */
const PAUSE_MS = 1000;

interface Session {
  analyser: Analyser;
  linted: Set<string>;
  lastUse: number;
}

const sessions = new Map<string, Session>();
const analyses = new WeakMap<object, Analysis>();

function analyseNow({ filename, cwd, sourceCode, settings }: Context): Analysis {
  const key = JSON.stringify(settings.prefixlint ?? {});
  const session = sessions.get(key) ?? {
    analyser: new Analyser(readSettings(settings.prefixlint)),
    linted: new Set<string>(),
    lastUse: 0,
  };
  sessions.set(key, session);
  const { analyser, linted } = session;
  const path = resolve(cwd, filename);
  const paused = performance.now() - session.lastUse > PAUSE_MS;
  analyser.project.refresh();
  if (paused || linted.has(path)) {
    linted.clear();
    analyser.forgetRoutes();
    analyser.project.forgetLayout(paused);
  }
  linted.add(path);
  const analysis = analyser.analyse(analyser.project.open(path, sourceCode.text));
  session.lastUse = performance.now();
  return analysis;
}

function analysisOf(context: Context): Analysis {
  // The tree is new for each version of a file, where a linter may use its other objects again.
  const { ast } = context.sourceCode;
  const analysis = analyses.get(ast) ?? analyseNow(context);
  analyses.set(ast, analysis);
  return analysis;
}

function toEslintRule(name: string, rule: Rule): TSESLint.RuleModule<string, [{ strict?: boolean }?]> {
  return {
    meta: {
      type: 'problem',
      docs: { description: rule.description, url: new URL(`../docs/rules/${name}.md`, import.meta.url).href },
      messages: { ...rule.messages, ...rule.suggestions },
      hasSuggestions: rule.suggestions !== undefined,
      schema: [{ type: 'object', properties: { strict: { type: 'boolean' } }, additionalProperties: false }],
    },
    create: (context) => ({
      Program: () => {
        if (
          !SOURCE_EXTENSIONS.some((extension) => context.filename.endsWith(extension)) &&
          !context.filename.startsWith('<')
        )
          return;
        const { sourceCode, options } = context;
        for (const { at, messageId, data, suggestions = [] } of problemsOf(
          rule,
          analysisOf(context),
          options[0]?.strict ?? false,
        )) {
          const suggest = suggestions.map(({ messageId: id, edits }) => ({
            messageId: id,
            fix: (fixer: TSESLint.RuleFixer) => edits.map(({ range, text }) => fixer.replaceTextRange(range, text)),
          }));
          context.report({
            loc: { start: sourceCode.getLocFromIndex(at.start), end: sourceCode.getLocFromIndex(at.end) },
            messageId,
            data,
            suggest,
          });
        }
      },
    }),
  };
}

const entries = Object.entries(LINT_RULES);
const plugin = {
  meta: { name: 'prefixlint', version: manifest.version, namespace: 'prefixlint' },
  rules: Object.fromEntries(entries.map(([name, rule]) => [name, toEslintRule(name, rule)])),
  configs: {},
} as unknown as Plugin;

function config(name: keyof Plugin['configs']): Config {
  const levels = entries.map(([id, { severity }]): [string, Config['rules'][string]] => [
    `prefixlint/${id}`,
    name === 'strict' ? [severity, { strict: true }] : severity,
  ]);
  return { name: `prefixlint/${name}`, plugins: { prefixlint: plugin }, rules: Object.fromEntries(levels) };
}

plugin.configs = { recommended: config('recommended'), strict: config('strict') };

export default plugin;
