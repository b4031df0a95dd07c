const CLAUDE = 'https://platform.claude.com/docs/en';
const OPENAI = 'https://developers.openai.com/api/docs';

/** Where the catalogue's figures come from, with the date of the copy that they were read from. */
export const SOURCES: Record<string, { url: string; date: string }> = {
  'claude-caching': { url: `${CLAUDE}/build-with-claude/prompt-caching`, date: '2026-11' },
  'claude-pricing': { url: `${CLAUDE}/about-claude/pricing`, date: '2026-11' },
  'claude-models': { url: `${CLAUDE}/models/`, date: '2026-12' },
  'openai-caching': { url: `${OPENAI}/guides/prompt-caching`, date: '2026-11' },
  'openai-pricing': { url: `${OPENAI}/pricing`, date: '2026-12' },
  'gemini-caching': { url: 'https://ai.google.dev/gemini-api/docs/caching', date: '2026-11' },
  'gemini-4-reseller': { url: 'https://docs.apiyi.com/live/2026-12/gemini-pricing-2027.md', date: '2026-12' },
  'deepseek-pricing': { url: 'https://api-docs.deepseek.com/quick_start/pricing', date: '2026' },
  'kimi-caching': { url: 'https://platform.kimi.ai/docs/guide/context-caching', date: '2026-11' },
  'genai-prices': { url: 'https://www.npmjs.com/package/@pydantic/genai-prices', date: '2026-10' },
};
