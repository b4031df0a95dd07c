/** Aligns rows in columns: the first `textColumns` to the left, and figures to the right. */
export function table(rows: string[][], textColumns = 1): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0),
  );
  const align = (cell: string, column: number): string =>
    column < textColumns ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);
  return rows.map((row) => row.map(align).join('  ').trimEnd());
}

/** A price per million tokens, with no digit lost. */
export const price = (rate: number): string => String(Number(rate.toPrecision(10)));
