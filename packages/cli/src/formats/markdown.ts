import { escapeControls, type Snippet } from '@prefixlint/core';
import { isStable, tally, type ListedFinding, type Listing } from './listing.js';
import { lossOf, readablePath } from './pretty.js';

/** GitHub refuses a comment of more than 65,536 characters. */
const MOST_CHARACTERS = 60_000;

/** Backticks enough that none in the text can close them. */
function fenceFor(text: string, least: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((longest, { length }) => Math.max(longest, length + 1), least));
}

function code(raw: string): string {
  const text = escapeControls(raw);
  const fence = fenceFor(text, 1);
  return fence.length > 1 ? `${fence} ${text} ${fence}` : fence + text + fence;
}

/** Text in which nothing can become markup. The joiner after `@` keeps a name from notifying anyone. */
const prose = (text: string): string =>
  escapeControls(text)
    .replace(/[\\`*_[\]<>&|$~#]/g, '\\$&')
    .replaceAll('@', '@&#8288;');

function excerptBlock({ excerpt }: ListedFinding): string | undefined {
  const line = (sign: string, snippet: Snippet | undefined): string[] =>
    snippet ? [`${sign} ${escapeControls(snippet.text)}`] : [];
  const lines = [...line('-', excerpt?.before), ...line('+', excerpt?.after)].join('\n');
  const fence = fenceFor(lines, 3);
  return lines ? `${fence}diff\n${lines}\n${fence}` : undefined;
}

function section(finding: ListedFinding): string {
  const { severity, rule, message, fix, path, position, origin, location, hashes, notes = [] } = finding;
  const loss = lossOf(finding, finding);
  const places = [
    location && code(`${location.file}:${location.line}`),
    path && `${code(readablePath(path))}${position ? `, line ${position.line}` : ''}`,
  ];
  const facts: [string, string | undefined][] = [
    ['At', places.filter(Boolean).join(', ')],
    [
      'Origin',
      origin && `${code(`${origin.file}:${origin.line}`)}${origin.expression ? `, ${prose(origin.expression)}` : ''}`,
    ],
    ['Hashes', hashes && `${hashes.before ?? '-'} before, ${hashes.after ?? '-'} after`],
    ['Lost', loss && prose(loss)],
    ['Fix', prose(fix)],
    ...notes.map((note): [string, string] => ['Note', prose(note)]),
  ];
  const list = facts.flatMap(([name, text]) => (text ? `- **${name}:** ${text}` : [])).join('\n');
  return [`**${severity}** ${code(rule)}: ${prose(message)}`, excerptBlock(finding), list].filter(Boolean).join('\n\n');
}

/** A summary for a pull request or a CI job. */
export function formatMarkdown({ title, scope, findings, notes }: Listing): string {
  const sections: string[] = [];
  let room = MOST_CHARACTERS;
  for (const finding of findings) {
    const text = section(finding);
    if ((room -= text.length + 2) < 0) break;
    sections.push(text);
  }
  const blocks = [
    `### ${title}: ${isStable(findings) ? 'stable' : 'unstable'}`,
    prose(`${tally(findings)} (${scope})`).replace(/^n/, 'N'),
    ...sections,
    ...(sections.length < findings.length ? [`Left out: ${tally(findings.slice(sections.length))}.`] : []),
    ...notes.map((note) => `> ${prose(note)}`),
  ];
  return `${blocks.join('\n\n')}\n\n`;
}
