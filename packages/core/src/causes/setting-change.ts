import type { SettingName } from '../models/policy.js';
import type { Explain } from './cause.js';

const LOSES = { tools: 'the whole prefix', system: 'the system prompt and the messages', messages: 'the messages' };

const FIXES: Partial<Record<SettingName, string>> = {
  'tool-choice': 'keep the tool choice fixed, and ask for the tool in the latest turn',
  'output-format': 'keep one output schema for the whole conversation, with optional fields for what varies',
  images: 'this happens once per conversation; where images are expected, send the first one early',
};

export const explain: Explain = ({ setting = 'model', level = 'tools', severity }, { target }) => {
  const what =
    setting === 'images'
      ? 'the request went from no images to some, or back'
      : `the ${setting.replace('-', ' ')} setting changed`;
  return {
    message: `${what}, which ${severity === 'error' ? 'loses' : 'may lose'} ${LOSES[level]}`,
    fix: FIXES[setting] ?? 'choose this setting once, and keep it for the whole conversation',
    notes: [target.policy.settings[setting]?.doubt],
  };
};
