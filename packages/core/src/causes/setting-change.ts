import type { SettingName } from '../models/policy.js';
import type { Explain } from './cause.js';

const LOSES = { tools: 'the whole prefix', system: 'the system prompt and the messages', messages: 'the messages' };

const FIXES: Partial<Record<SettingName, string>> = {
  'tool-choice': 'keep the tool choice fixed, and ask for the tool in the latest turn',
  'output-format': 'keep one output schema for the whole conversation, with optional fields for what varies',
  images: 'accept this once per conversation, and keep an image in the history once it is there',
};

export const explain: Explain = ({ setting = 'model', level = 'tools', severity, variant, path }, { target }) => {
  const images = variant === 'unset' ? 'the last image left the request' : 'the first image entered the request';
  const field = setting === 'citations' ? setting : path.slice(1).replaceAll('/', '.');
  const what = setting === 'images' ? images : `the setting ${field} changed`;
  return {
    message: `${what}, which ${severity === 'error' ? 'loses' : 'may lose'} ${LOSES[level]}`,
    fix: FIXES[setting] ?? 'choose this setting once, and keep it for the whole conversation',
    notes: [target.policy.settings[setting]?.doubt],
  };
};
