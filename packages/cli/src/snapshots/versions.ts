import {
  bySeverity,
  check,
  compare,
  formatUsd,
  InputError,
  isExchange,
  recognise,
  type CompareOptions,
  type Exchange,
  type Finding,
  type Report,
} from '@prefixlint/core';
import { withContext, type ListedFinding, type Listing } from '../formats/listing.js';
import { tokenCount } from '../formats/pretty.js';
import { plural } from '../formats/style.js';
import { inFile } from '../input/file.js';
import { analyse, located, parseRequestFile } from '../input/request-file.js';
import { toUtf8 } from '../input/text.js';
import { textsOf } from '../run/outline.js';
import { pairUp } from '../run/pairing.js';
import { MARKER_RULES, SETTING_RULES } from '../run/twins.js';
import { isSnapshot, readSnapshot, snapshotText } from './format.js';
import { isSnapshotName } from './paths.js';
import { hidingNames } from './redact.js';
import { regressions, type Checked } from './regressions.js';
import { pathTrees, revisionTrees, type PromptFile } from './trees.js';

interface Version extends Checked {
  key: string;
  locate: (report: Report) => Report;
}

/** Names the file in an error about its content. */
function about<Result>(name: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw inFile(error, name);
  }
}

function snapshotVersion({ key, name, bytes }: PromptFile, options: CompareOptions): Version {
  const { exchange, locate } = readSnapshot(
    about(name, () => snapshotText(bytes)),
    name,
  );
  const place = (finding: Finding): Finding => ({
    ...finding,
    location: { file: name, ...locate(finding.path, finding.position) },
  });
  const alone = about(name, () => check(exchange, options));
  return { ...exchange, key, alone, locate: (report) => ({ ...report, findings: report.findings.map(place) }) };
}

/** Folders hold other JSON too. It is passed over unless it was named, or has the fields of a request. */
function readVersion(file: PromptFile, options: CompareOptions): Version | undefined {
  const { key, name, named } = file;
  if (isSnapshotName(name) || isSnapshot(file.bytes.toString('utf8', 0, 64))) return snapshotVersion(file, options);
  const bytes = about(name, () => toUtf8(file.bytes));
  const optional = !named && /\.json$/i.test(name);
  if (!named && !(optional ? /"(messages|input|contents|request)"\s*:/ : /\S/).test(bytes.toString())) return undefined;
  // A checkout may change a text's line ends, which is no edit.
  const parsed = parseRequestFile(name, Buffer.from(bytes.toString().replaceAll('\r\n', '\n')), options.api);
  const exchange = isExchange(parsed.input) ? (parsed.input as Exchange) : { request: parsed.input };
  if (optional && !options.api && !recognise(undefined, exchange.request)) return undefined;
  const alone = analyse(parsed, () => check(exchange, options));
  return { url: exchange.url, request: exchange.request, key, alone, locate: (report) => located(report, parsed) };
}

/** An edit misses once, on the first request after the release, and is cached from then on. */
function edits(before: Version, after: Version, options: CompareOptions): ListedFinding[] {
  const report = after.locate(compare(before, after, options));
  return report.findings
    .filter(({ rule }) => !MARKER_RULES.has(rule))
    .map((finding) => {
      const { lostTokens = 0, lostUsd } = finding;
      const cost = `${tokenCount(lostTokens)} tokens miss the cache once${lostUsd ? `, for ${formatUsd(lostUsd)}` : ''}`;
      const isSetting = SETTING_RULES.has(finding.rule);
      const message = `${isSetting ? 'a setting in the cache key changed' : 'the prompt was edited'}${lostTokens > 0 ? `: ${cost}` : ''}`;
      const fix = 'nothing, if the edit is intended: the first request after the release writes the cache anew';
      // The price per 1,000 requests that other reports show would mislead here.
      return withContext({ ...finding, severity: 'info', message, fix, notes: undefined, lostUsd: null }, report);
    });
}

/** Files pair by name, and renamed ones by content. Snapshots with one stem are numbered, and the numbers can shift. */
function earlierVersions(older: Version[], newer: Version[]): Map<Version, Version> {
  const stemOf = ({ key }: Version): string => key.replace(/-\d+(?=\.prompt\.yaml$)/, '');
  const crowded = new Set([...older, ...newer].filter((version) => stemOf(version) !== version.key).map(stemOf));
  const isCrowded = (version: Version): boolean => crowded.has(stemOf(version));
  const earlier = pairUp(newer.filter(isCrowded), older.filter(isCrowded), textsOf);
  const taken = new Set(earlier.values());
  const free = new Map(older.filter((version) => !taken.has(version)).map((version) => [version.key, version]));
  const unpaired = (): Version[] => newer.filter((version) => !earlier.has(version));
  for (const version of unpaired()) {
    const namesake = free.get(version.key);
    if (namesake) earlier.set(version, namesake);
    free.delete(version.key);
  }
  return new Map([...earlier, ...pairUp(unpaired(), [...free.values()], textsOf)]);
}

function listChanges(revision: string | undefined, paths: string[], options: CompareOptions): Listing {
  const [oldFiles, newFiles] = revision === undefined ? pathTrees(paths) : revisionTrees(revision, paths);
  if (oldFiles.length + newFiles.length === 0) {
    throw new InputError(
      `there is no snapshot or request file to compare. "prefixlint run --snapshot DIR" writes snapshots.`,
    );
  }
  const oldBytes = new Map(oldFiles.map(({ key, bytes }) => [key, bytes]));
  const untouched = new Set(
    newFiles.filter(({ key, bytes, named }) => !named && oldBytes.get(key)?.equals(bytes)).map(({ key }) => key),
  );
  const read = (files: PromptFile[]): Version[] =>
    files.flatMap((file) => (untouched.has(file.key) ? [] : (readVersion(file, options) ?? [])));
  const [newer, older] = [read(newFiles), read(oldFiles)];

  const earlier = earlierVersions(older, newer);
  const findings = newer.flatMap((after) => {
    const before = earlier.get(after);
    const { alone } = after;
    const lasting = after
      .locate({ ...alone, findings: regressions(before, after, options) })
      .findings.map((finding) => withContext(finding, alone));
    return before && lasting.every(({ severity }) => severity !== 'error')
      ? [...lasting, ...edits(before, after, options)]
      : lasting;
  });

  const files = {
    unchanged: untouched.size,
    compared: earlier.size,
    added: newer.length - earlier.size,
    removed: older.length - earlier.size,
  };
  const counts = Object.entries(files).flatMap(([state, count]) =>
    count > 0 ? `${plural(count, 'file')} ${state}` : [],
  );
  const notes = [...new Set(newer.flatMap(({ alone }) => alone.notes))];
  return {
    title: 'prefixlint diff',
    scope: counts.join(', ') || 'no prompts',
    findings: findings.sort(bySeverity),
    notes,
    facts: { files },
  };
}

/** Compares two versions of a set of prompts: `paths` with a git revision, or else two folders. */
export const compareVersions = (
  revision: string | undefined,
  paths: string[],
  { redact, ...options }: CompareOptions & { redact?: boolean },
): Listing => hidingNames(redact, () => listChanges(revision, paths, options));
