import { escapeControls } from '@prefixlint/core';
import type { Annotation } from './annotation.js';
import { repositoryPath } from './repository-path.js';

const COMMAND = { error: 'error', warning: 'warning', info: 'notice' } as const;

// The runner obeys a command at the start of any line, so no line break may survive.
const data = (text: string): string => text.replaceAll('%', '%25').split('\n').map(escapeControls).join('%0A');
const property = (text: string): string => data(text).replaceAll(':', '%3A').replaceAll(',', '%2C');

function command({ rule, severity, message, file, line, column, endLine, endColumn }: Annotation): string {
  // GitHub refuses columns on an annotation that spans lines.
  const columns = (endLine ?? line) === line ? { col: column, endColumn } : {};
  const place = file === undefined ? {} : { file: repositoryPath(file), line, endLine, ...columns };
  const properties = Object.entries<string | number | undefined>({ ...place, title: rule }).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${property(String(value))}`,
  );
  return `::${COMMAND[severity]} ${properties.join(',')}::${data(message)}\n`;
}

/** GitHub Actions workflow commands, one a line. */
export function formatGithub(annotations: readonly Annotation[]): string {
  return annotations.map(command).join('');
}
