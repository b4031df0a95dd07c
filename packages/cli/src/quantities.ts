import type { Rates } from '@prefixlint/core';
import type { Flag } from './command.js';

const MULTIPLES: Record<string, number> = { '': 1, k: 1e3, m: 1e6 };
const MILLISECONDS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const PRICE_NAMES = ['input', 'read', 'write', 'writeLong', 'output'] as const;
/** Node's timers overflow above this. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;
const MAX_COUNT = 1e12;

/** Takes 50000, 50,000, 50_000 and 50k, but not 50.000, which is two numbers in two countries. */
function parseCount(text: string): number | undefined {
  const [, digits, suffix = ''] =
    /^(\d+|\d{1,3}(?:[,_]\d{3})+|\d+\.\d+(?=[km]))([km])?$/.exec(text.toLowerCase()) ?? [];
  const count = Math.round(Number(digits?.replace(/[,_]/g, '')) * (MULTIPLES[suffix] ?? NaN));
  return count <= MAX_COUNT ? count : undefined;
}

function parseDuration(text: string): number | undefined {
  const [, amount, unit = ''] = /^(\d{1,9}(?:\.\d+)?)([smhd])$/.exec(text) ?? [];
  return text === '0' ? 0 : amount === undefined ? undefined : Math.round(Number(amount) * (MILLISECONDS[unit] ?? NaN));
}

function parseDate(text: string): number | undefined {
  const time = /^\d{4}-\d\d-\d\d(?:T[\d:.]+Z)?$/.test(text) ? Date.parse(text) : NaN;
  // Date.parse takes 30 February for a day in March.
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text.slice(0, 10)) ? time : undefined;
}

function parsePrices(text: string): Partial<Rates> | undefined {
  const prices: Partial<Rates> = {};
  for (const pair of text.split(',')) {
    const [, name = '', amount] = /^\s*(\w+)=(\d{1,9}(?:\.\d+)?|\.\d+)$/.exec(pair) ?? [];
    const key = PRICE_NAMES.find((known) => known === name);
    if (!key) return undefined;
    prices[key] = Number(amount);
  }
  return prices;
}

type Quantity<Value> = Flag & { value: string; parse: (text: string) => Value | undefined };

export const tokensFlag = (help: string): Quantity<number> => ({
  help,
  value: 'TOKENS',
  parse: parseCount,
  expects: 'a count such as 2000 or 50k',
});

export const countFlag = (help: string): Quantity<number> => ({
  help,
  value: 'N',
  parse: (text) => parseCount(text) || undefined,
  expects: 'a whole number above 0',
});

export const durationFlag = (help: string): Quantity<number> => ({
  help,
  value: 'TIME',
  parse: parseDuration,
  expects: 'a time such as 30s, 6m or 2h',
});

export const timeoutFlag = (help: string): Quantity<number> => ({
  ...durationFlag(help),
  parse(text) {
    const ms = parseDuration(text) ?? parseDuration(`${text}s`) ?? 0;
    return ms > 0 && ms <= MAX_TIMEOUT_MS ? ms : undefined;
  },
  expects: 'a time such as 30s or 2m, or a number of seconds',
});

export const shareFlag = (help: string): Quantity<number> => ({
  help,
  value: 'SHARE',
  parse(text) {
    const share = /^\d*\.?\d+%?$/.test(text) ? parseFloat(text) / (text.endsWith('%') ? 100 : 1) : NaN;
    return share <= 1 ? share : undefined;
  },
  expects: 'a share such as 80% or 0.8',
});

export const DATE_FLAG = {
  date: {
    help: "The day of the prices (default: the catalogue's)",
    value: 'DATE',
    parse: parseDate,
    expects: 'a date such as 2026-12-01',
  },
} as const satisfies Record<string, Flag>;

export const PRICES_FLAG = {
  prices: {
    help: 'Your own dollars per million tokens, for any of input, read, write, writeLong and output',
    value: 'LIST',
    parse: parsePrices,
    expects: 'a list such as input=3,read=0.3,write=3.75,writeLong=6,output=15',
  },
} as const satisfies Record<string, Flag>;
