import type { Call, ExternalCall } from '../flow/calls.js';
import { mapOptions } from '../flow/combine.js';
import { anyField, field, likely, stringOf } from '../flow/inspect.js';
import { lineage, unknown, type Clock, type Place, type Value } from '../flow/values.js';
import { READINGS } from './clock-grain.js';

// The clock is followed as sample readings, put through the same steps as the real one. If two readings that are
// minutes apart still differ at the end, the prompt holds a time of day.

type Grain = 'time' | 'minute' | 'hour' | 'day';

const DATE_LIBRARY =
  /^(dayjs|moment(-timezone)?|luxon|date-fns(-tz)?|@date-fns\/\w+|@js-temporal\/polyfill|temporal-polyfill|dateformat|strftime)(\/|$)/;
const NOW = /^(Date(\.now)?|performance\.now|process\.(uptime|hrtime(\.bigint)?)|(globalThis\.)?Temporal\.Now\.\w+)$/;
const DAY_METHOD =
  /^(to(Locale)?DateString|toISO(Week)?Date|toPlain(Date|YearMonth)|toSQLDate|plainDateISO|get(UTC)?(FullYear|Year|Month|Date|Day|Hours)|year|month|date|day|hour|week\w*|quarter|isoWeek\w*)$/;
const TIME_METHOD =
  /^(to(ISOString|JSON|ISO|SQL|UTCString|GMTString|String|TimeString|HTTP|RFC2822|ISOTime|PlainTime)|get(UTC)?(Seconds|Milliseconds)|second|calendar)$/;
const NUMBER_METHOD = /^(getTime|valueOf|unix|toMillis|toSeconds|toUnixInteger|epochMilliseconds|getUnixTime)$/;
const SAME_MOMENT =
  /^(add\w*|sub(tract|[A-Z]\w*)|plus|minus|tz|utc|local|locale|clone|setZone|setLocale|toUTC|toLocal|toDate|toJSDate|utcOffset|toZoned\w+|utcToZonedTime|toPlainDateTime|withTimeZone|fromJSDate|fromMillis|TZDate|UTCDate)$/;
const STRING_METHOD =
  /^(slice|substring|substr|split|at|padStart|padEnd|trim|toUpperCase|toLowerCase|join|toFixed|toString|shift)$/;

export function mapSamples(clock: Clock, change: (sample: unknown) => unknown): Clock {
  return { ...clock, samples: clock.samples.map(change) };
}

const timeOf = (sample: unknown): number => new Date(sample as number).getTime();
const isoOf = (sample: unknown): string => (Number.isNaN(timeOf(sample)) ? '' : new Date(timeOf(sample)).toISOString());

function printed(clock: Clock, grain: Grain, entry: Place, separator = ', '): Clock {
  const length = { time: 24, minute: 16, hour: 13, day: 10 }[grain];
  return { ...mapSamples(clock, (sample) => isoOf(sample).slice(0, length).replace('T', separator)), entry };
}

function truncated(clock: Clock, unit: string): Clock {
  const ms = /^(sec|milli)/i.test(unit)
    ? 1000
    : /^min/i.test(unit)
      ? 60_000
      : /^hour/i.test(unit)
        ? 3_600_000
        : 86_400_000;
  return mapSamples(clock, (sample) => new Date(Math.floor(timeOf(sample) / ms) * ms));
}

/** A date or a number that is put into a string. */
export function asText(clock: Clock, entry: Place): Clock {
  const text = mapSamples(clock, (sample) => (sample instanceof Date ? sample.toUTCString() : sample));
  return { ...text, entry: clock.entry ?? entry };
}

/** The grain of `Intl` options. Undefined when they are out of sight. */
function optionsGrain(options: Value | undefined, byDefault: Grain, addsTime = false): Grain | undefined {
  const given = likely(options);
  if (given.kind === 'unknown')
    return /DATETIME_|\bTIME_/.test(given.path) ? 'time' : /DATE_/.test(given.path) ? 'day' : undefined;
  if (stringOf(field(given, 'timeStyle')) === 'short') return 'minute';
  if (anyField(given, 'second', 'timeStyle', 'fractionalSecondDigits')) return 'time';
  if (field(given, 'minute')) return 'minute';
  if (field(given, 'hour')) return 'hour';
  return !addsTime && anyField(given, 'weekday', 'year', 'month', 'day', 'dateStyle') ? 'day' : byDefault;
}

/** The grain of a format string of dayjs, moment, luxon, date-fns or strftime. */
function patternGrain(pattern: Value | undefined, library: string): Grain | undefined {
  const source = stringOf(pattern)?.slice(0, 200);
  if (source === undefined) return pattern ? undefined : 'time';
  if (source.includes('%')) return /%[STrcXs]/.test(source) ? 'time' : /%[MR]/.test(source) ? 'minute' : 'day';
  const tokens = source.replace(/\[[^\]]*\]|'[^']*'/g, '');
  if (library === 'dateformat') return /MM?(?!\w)|ss|Time/.test(tokens) ? 'time' : 'day';
  const localised = library === 'luxon' ? /[tTfFXx]/ : library.includes('date-fns') ? /[ptT]/ : /LT|LLL|lll|[Xx]/;
  if (/[sS]/.test(tokens) || localised.test(tokens)) return 'time';
  return tokens.includes('m') ? 'minute' : /[Hhk]/.test(tokens) ? 'hour' : 'day';
}

function stringMethod({ name, args }: Call, clock: Clock): Value {
  const plain = args.map((argument) => (argument.kind === 'constant' ? argument.value : argument));
  if (name.startsWith('replace')) {
    const [pattern] = plain;
    // The user's pattern is not run. One that takes all from the separator on leaves the date.
    const dropsTime = pattern instanceof RegExp && /^(T|,| |\\s|\[T ?\])\??\.[*+]/.test(pattern.source);
    if (dropsTime) return mapSamples(clock, (sample) => String(sample).slice(0, 10));
    return typeof pattern === 'string' && typeof plain[1] === 'string'
      ? mapSamples(clock, (sample) => String(sample).replace(pattern, String(plain[1])))
      : clock;
  }
  if (!STRING_METHOD.test(name) || plain.some((argument) => typeof argument === 'object' || Number(argument) > 99))
    return unknown();
  return mapSamples(clock, (sample) => {
    const target: unknown = (sample as Record<string, unknown> | undefined)?.[name];
    return typeof target === 'function'
      ? (Reflect.apply(target, Array.isArray(sample) ? [...(sample as unknown[])] : sample, plain) as unknown)
      : sample;
  });
}

export function clockMethod(call: Call, clock: Clock, library = clock.library ?? ''): Value {
  const { name, args, machine, node } = call;
  if (!(clock.samples[0] instanceof Date)) return stringMethod(call, clock);
  const print = (grain: Grain | undefined, separator?: string): Value =>
    grain ? printed(clock, grain, machine.place(node), separator) : unknown();
  if (/^toLocale(Date|Time)?String$/.test(name)) {
    const byDefault = name.includes('Date') || (library === 'luxon' && name === 'toLocaleString') ? 'day' : 'time';
    return print(optionsGrain(args[library === 'luxon' ? 0 : 1], byDefault, name.includes('Time')));
  }
  if (name === 'format' || name === 'toFormat') return print(patternGrain(args[0], library), args[0] ? ' ' : 'T');
  if (/^(startOf|endOf|round)$/.test(name)) return truncated(clock, stringOf(args[0]) ?? 'day');
  if (/^set(UTC)?(Hours|Minutes)$/.test(name) && args.length > (name.endsWith('Hours') ? 1 : 0)) {
    clock.samples = truncated(clock, name.endsWith('Hours') ? 'day' : 'hour').samples;
    return mapSamples(clock, timeOf);
  }
  if (DAY_METHOD.test(name))
    return { ...mapSamples(clock, (sample) => Math.floor(timeOf(sample) / 86_400_000)), entry: machine.place(node) };
  if (/^to(UTC|GMT)?String$/.test(name) && !library)
    return { ...mapSamples(clock, (sample) => new Date(timeOf(sample)).toUTCString()), entry: machine.place(node) };
  if (/^(get(UTC)?Minutes|minute)$/.test(name)) return print('minute', 'T');
  if (TIME_METHOD.test(name)) return print('time', 'T');
  if (NUMBER_METHOD.test(name)) return mapSamples(clock, timeOf);
  return SAME_MOMENT.test(name) ? { ...clock } : unknown();
}

export function clockMember(clock: Clock, key: string): Value {
  if (Array.isArray(clock.samples[0]))
    return /^\d+$/.test(key) ? mapSamples(clock, (sample) => (sample as unknown[])[Number(key)]) : unknown();
  if (/^(minute|second|millisecond|epoch\w+)$/.test(key)) return mapSamples(clock, timeOf);
  return DAY_METHOD.test(key) ? truncated(clock, 'day') : unknown();
}

function now({ machine, node }: Call, library?: string): Clock {
  return { kind: 'clock', samples: READINGS, origin: machine.origin(node, 'the current time'), library };
}

function libraryCall(call: ExternalCall, from: string): Value | undefined {
  const { args, callee } = call;
  const library = from.split('/')[0] ?? from;
  const name = callee.name || (from.split('/')[1] ?? '');
  const given = args.map(likely).find((argument) => argument.kind === 'clock');
  const as = (method: string, clock: Clock, ...rest: (Value | undefined)[]): Value =>
    clockMethod({ ...call, name: method, args: rest.filter((value) => value !== undefined) }, clock, library);
  if (!given) {
    if (callee.path.includes('Now.'))
      return name === 'plainDateISO'
        ? truncated(now(call), 'day')
        : name.includes('Zone') && name.endsWith('Id')
          ? unknown()
          : now(call, library);
    const reads =
      /^(|now|utc|local|dayjs|moment)$/.test(name) &&
      args.every((argument) => argument.kind === 'struct' && library === 'luxon');
    return reads || (name === 'tz' && args.length === 1 && library.startsWith('moment'))
      ? now(call, library)
      : undefined;
  }
  const clock = { ...mapSamples(given, (sample) => new Date(timeOf(sample))), library };
  if (/^(format|lightFormat|formatInTimeZone)$/.test(name) || /^(dateformat|strftime)$/.test(library)) {
    return as(
      'format',
      clock,
      args.findLast((argument) => argument.kind !== 'clock' && argument.kind !== 'struct'),
    );
  }
  if (/^format(ISO|RFC)/.test(name))
    return as(stringOf(field(args[1], 'representation')) === 'date' ? 'toISODate' : 'toISO', clock);
  if (/^(start|end)Of/.test(name)) return truncated(clock, name.replace(/^\w+?Of/, ''));
  return /^(|dayjs|moment)$/.test(name) ? clock : as(name, clock);
}

/** Calls that read the clock, or that take a reading of it. */
export function clockSource(call: ExternalCall): Value | undefined {
  const { callee, args, machine, node } = call;
  const { from = '', path } = callee;
  if (DATE_LIBRARY.test(from)) return libraryCall(call, from);
  if (from === 'perf_hooks' && path === 'performance.now') return mapSamples(now(call), timeOf);
  if (from !== 'global') return undefined;
  if (path.startsWith('Intl.DateTimeFormat().format')) {
    const grain = optionsGrain(lineage(callee).find((link) => link.args)?.args?.[1], 'day');
    const text = mapOptions(args[0] ?? now(call), (moment) =>
      moment.kind === 'clock' && grain ? printed(moment, grain, machine.place(node)) : unknown(),
    );
    return callee.name === 'formatToParts'
      ? machine.list({ kind: 'many', item: machine.struct({ type: unknown(), value: text }), taints: [], over: '' })
      : text;
  }
  if (!NOW.test(path)) return undefined;
  if (path.includes('Temporal')) return libraryCall(call, 'temporal');
  if (path !== 'Date') return mapSamples(now(call), timeOf);
  const [given] = args;
  if (!given) return now(call);
  const asDate = (moment: Value): Value =>
    moment.kind === 'clock' && args.length === 1 ? mapSamples(moment, (sample) => new Date(timeOf(sample))) : unknown();
  return mapOptions(given, asDate);
}
