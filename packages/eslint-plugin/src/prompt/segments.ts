import type { Level } from '@prefixlint/core';
import type { Taint } from '../flow/values.js';
import type { Marker } from './markers.js';

/** One side of a choice. Segments on different sides of one choice are never in one request. */
export interface Arm {
  /** The text of the condition where it is known, so that two branches on one condition agree. */
  choice: string | object;
  side: number;
  sides: number;
}

export type Content =
  | { kind: 'text'; text: string }
  /** `fixed` is a template or a file that is out of sight. */
  | { kind: 'unknown'; fixed: boolean }
  | { kind: 'varying'; taint: Taint }
  | { kind: 'marker'; marker: Marker }
  /** Earlier turns. `local` ones began in the same call as the request. */
  | { kind: 'history'; local: boolean };

/** A piece of a prompt, in the order in which the provider's cache sees it. */
export type Segment = Content & {
  level: Level;
  arms: readonly Arm[];
  /** The number of the user message that holds it. */
  userTurn?: number;
  /** It is part of an earlier turn. */
  inHistory?: boolean;
};
