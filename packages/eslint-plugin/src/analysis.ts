import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Workspace } from './flow/machine.js';
import { runFile } from './flow/run.js';
import type { Place } from './flow/values.js';
import { LIMITS } from './limits.js';
import { findFiles } from './project/find-files.js';
import { isSourceFile, type Module } from './project/module.js';
import type { Segment } from './prompt/segments.js';
import type { Request } from './sinks/request.js';

/** What the rules ask about: the requests that a file takes part in. */
export interface Analysis {
  module: Module;
  requests: readonly Request[];
  /** Markers written on a caller's messages, which nothing takes away. */
  strayMarkers: readonly Place[];
  unmarks: boolean;
}

/** Tests vary their prompts on purpose. */
const TEST_FILE = /\.(test|spec|e2e|eval|stories)\.\w+$|[\\/]__(tests|mocks)__[\\/]/;

const isMinified = ({ text }: Module): boolean => text.length > 100_000 && text.split('\n', 300).length < 300;

const keyOf = ({ module, node }: Place): string => `${module.path}:${node.start}`;
const originsIn = ({ segments }: Request): string[] =>
  segments.flatMap((segment) => (segment.kind === 'varying' ? keyOf(segment.taint.origin.place) : []));

function keeping(request: Request, keep: (place: Place) => boolean): Request {
  const kept = (segment: Segment): boolean => segment.kind !== 'varying' || keep(segment.taint.origin.place);
  return { ...request, segments: request.segments.filter(kept) };
}

/** The nearest files that name a function of this one. */
function callersOf({ project }: Workspace, module: Module, names: readonly string[]): Module[] {
  let folder = dirname(module.path);
  for (let level = 0; level < 4; level++, folder = dirname(folder)) {
    const paths = findFiles(folder, {
      depth: 6,
      keep: (name) => isSourceFile(name) && !TEST_FILE.test(name),
      limit: LIMITS.callerSearch,
    });
    const callers = paths
      .flatMap((path) => (path === module.path ? [] : (project.read(path) ?? [])))
      .filter(({ text }) => names.some((name) => text.includes(name)));
    if (callers.length > 0) return callers.slice(0, 4);
    if (['package.json', '.git'].some((name) => existsSync(join(folder, name)))) break;
  }
  return [];
}

/**
 * A name is weak evidence. Where the request itself can be seen, here or from a caller, it decides whether a value
 * does harm.
 */
function preferSeenRequests(workspace: Workspace, module: Module, requests: readonly Request[]): Request[] {
  const real = requests.filter(({ assumed }) => assumed === undefined);
  const seen = new Set(real.flatMap(originsIn));
  const isOpen = (segment: Segment): boolean =>
    segment.kind === 'varying' &&
    ['clock', 'random', 'turn', 'order', 'json'].includes(segment.taint.kind) &&
    !segment.taint.borderline &&
    segment.taint.origin.place.module === module &&
    !seen.has(keyOf(segment.taint.origin.place));
  const assumed = requests.filter((request) => request.assumed !== undefined);
  const builders = assumed.flatMap(({ assumed: name = '', returned, segments }) =>
    returned && segments.some(isOpen) ? name : [],
  );
  const adopted: Request[] = [];
  const rates = new Map<string, boolean>();
  for (const caller of builders.length > 0 ? callersOf(workspace, module, [...new Set(builders)]) : []) {
    const machine = runFile(workspace, caller, workspace.reach.hotSpots(caller), module);
    for (const request of machine.requests) {
      if (request.assumed === undefined)
        adopted.push({
          ...keeping(request, (place) => place.module === module && !seen.has(keyOf(place))),
          adopted: true,
          settings: [],
        });
      for (const segment of request.segments) {
        if (segment.kind !== 'varying') continue;
        const { place, scope, memoised, opening } = segment.taint.origin;
        rates.set(
          keyOf(place),
          rates.get(keyOf(place)) !== false && (scope === machine.process || memoised === true || opening === true),
        );
      }
    }
  }
  for (const key of adopted.flatMap(originsIn)) seen.add(key);
  return [
    ...real,
    ...adopted,
    ...assumed.map((request) =>
      keeping(request, (place) => !seen.has(keyOf(place)) && rates.get(keyOf(place)) !== true),
    ),
  ];
}

export function analyse(workspace: Workspace, module: Module): Analysis {
  const nothing: Analysis = { module, requests: [], strayMarkers: [], unmarks: false };
  if (TEST_FILE.test(module.path) || module.text.length > LIMITS.fileLength || isMinified(module)) return nothing;
  const spots = workspace.reach.hotSpots(module);
  if (spots.units.length === 0) return nothing;
  const { requests, strayMarkers, unmarks } = runFile(workspace, module, spots);
  return { module, requests: preferSeenRequests(workspace, module, requests), strayMarkers, unmarks };
}
