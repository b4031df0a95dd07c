/** What the CLI and the preload in the app's processes tell each other. */

/** Every date and every unit of time differs after this shift, and a day-old record has only just expired. */
export const CLOCK_SHIFT = ((25 * 60 + 7) * 60 + 11) * 1000 + 111;

/** The real clock plus `shift`. Of two runs with opposite `flip`, each random choice falls the other way. */
export interface Natural {
  shift: number;
  flip: boolean;
}

export const TWIN_CONDITIONS: [Natural, Natural] = [
  { shift: 0, flip: false },
  { shift: CLOCK_SHIFT, flip: true },
];

/** The user's code reads `time` and seeded randomness, except at the `varied` sites, where both differ. */
export interface Frozen {
  time: number;
  varied: string[];
  /** Added to the time after each request to a model. */
  step?: number;
}

export type Conditions = Natural | Frozen;

export interface Plan {
  conditions: Conditions;
  /** The capture server's port on 127.0.0.1. */
  port: number;
  /** The file to which every process appends its `Observation`s. */
  journal: string;
  /** Call sites are named relative to this folder. */
  root: string;
  allowNetwork: boolean;
}

export type Source = 'clock' | 'random';

/** A place in the user's code that read the clock or a random value. `id` is `file:line:column`. */
export interface Site {
  id: string;
  source: Source;
  expression: string;
  /** False when a library made the call on behalf of that line. */
  direct: boolean;
}

/** Names a site in `Frozen.varied`. One line may read both the clock and a random value. */
export const siteKey = ({ source, id }: Pick<Site, 'source' | 'id'>): string => `${source} ${id}`;

export type Observation =
  { site: Site } | { refused: string } | { fakeTimers: true } | { missingExport: MissingExport };

export const PLAN_VARIABLE = 'PREFIXLINT_PLAN';
/** Carries the URL that the app asked for, and shows that the preload ran in the sender. */
export const URL_HEADER = 'x-prefixlint-url';
/** Where `FILE#export` delivers the requests that the function returned. */
export const RETURNED_PATH = '/prefixlint/returned';

export const currentPlan = (): Plan | undefined => JSON.parse(process.env[PLAN_VARIABLE] ?? 'null') as Plan | undefined;

/** `FILE#export` named an export that the file lacks. */
export interface MissingExport {
  name: string;
  exported: string[];
}
