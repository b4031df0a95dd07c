import { version } from '../version.js';
import type { Annotation } from './annotation.js';
import { repositoryPath } from './repository-path.js';

const LEVEL = { error: 'error', warning: 'warning', info: 'note' } as const;

// In a SARIF message, `[text](target)` is a link.
const plain = (text: string): string => text.replaceAll('](', '\\](');

function locations({ file, line, column, endLine, endColumn }: Annotation): object[] {
  if (file === undefined) return [];
  const uri = repositoryPath(file).split('/').map(encodeURIComponent).join('/');
  const region = line === undefined ? undefined : { startLine: line, startColumn: column, endLine, endColumn };
  return [{ physicalLocation: { artifactLocation: { uri }, region } }];
}

/** A SARIF 2.1.0 log with one run. */
export function formatSarif(annotations: readonly Annotation[]): string {
  const descriptions = new Map(annotations.map(({ rule, description }) => [rule, description ?? rule]));
  const ids = [...descriptions.keys()];
  const rules = [...descriptions].map(([id, text]) => ({ id, shortDescription: { text } }));
  const results = annotations.map((annotation) => ({
    ruleId: annotation.rule,
    ruleIndex: ids.indexOf(annotation.rule),
    level: LEVEL[annotation.severity],
    message: { text: plain(annotation.message) },
    locations: locations(annotation),
  }));
  const driver = { name: 'prefixlint', version: version(), rules };
  const log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver }, columnKind: 'utf16CodeUnits', results }],
  };
  return `${JSON.stringify(log, null, 2)}\n`;
}
