import { alternatives, contents, field, likely, stringOf } from '../flow/inspect.js';
import type { Cell, Place, Value } from '../flow/values.js';

export interface Marker {
  place: Place;
  /** Undefined when the lifetime is not certain. */
  ttl: string | undefined;
  ttlPlace?: Place;
  /** How many markers of the request it is certain to stand for. */
  copies: number;
  /** It stands on every item of a list of any length, or stays on stored messages from turn to turn. */
  repeats?: 'each-item' | 'accumulates';
}

const MARKER_KEYS = ['cache_control', 'cacheControl', 'cachePoint', 'prompt_cache_breakpoint', 'promptCacheBreakpoint'];
const HOLDERS = [
  'providerOptions',
  'experimental_providerMetadata',
  'additional_kwargs',
  'anthropic',
  'bedrock',
  'amazonBedrock',
  'openrouter',
  'openai',
];

export const isMarkerKey = (key: string | undefined): boolean =>
  key !== undefined && [...MARKER_KEYS, 'providerOptions'].includes(key);

export function markersIn(value: Value): Cell[] {
  if (value.kind === 'constant' || value.kind === 'unknown' || value.kind === 'text') return [];
  return [...contents(value, 40)].flatMap((part) =>
    part.kind === 'struct' ? MARKER_KEYS.flatMap((key) => part.fields.get(key) ?? []) : [],
  );
}

export const holdsMarker = (value: Value): boolean => markersIn(value).length > 0;

/** The cell with an object's own marker, and the choices that lead to it. */
export function markerCell(value: Value, choices: Value[] = []): { cell: Cell; choices: Value[] } | undefined {
  for (const option of alternatives(value)) {
    if (option.kind !== 'struct') continue;
    const path = value.kind === 'either' ? [...choices, value] : choices;
    for (const key of MARKER_KEYS) {
      const cell = option.fields.get(key);
      if (cell && field(option, key))
        return { cell, choices: cell.value.kind === 'either' ? [...path, cell.value] : path };
    }
    for (const key of choices.length < 4 ? HOLDERS : []) {
      const holder = option.fields.get(key)?.value;
      const found = holder && holder !== value && markerCell(holder, path);
      if (found) return found;
    }
  }
  return undefined;
}

export function lifetimeOf(marker: Value): Pick<Marker, 'ttl' | 'ttlPlace'> {
  const certain = alternatives(marker).every(
    (option) => option.kind === 'constant' || (option.kind === 'struct' && contents(option.rest.value).size === 1),
  );
  const ttl = field(marker, 'ttl');
  const given = likely(marker);
  return {
    ttl: certain ? (ttl ? stringOf(ttl) : '5m') : undefined,
    ttlPlace: given.kind === 'struct' ? given.fields.get('ttl')?.place : undefined,
  };
}
