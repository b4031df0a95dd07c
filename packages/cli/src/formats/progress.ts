const CELLS = 30;
const REDRAW_MS = 100;

/** A progress bar on standard error, where that is a terminal. A quick job never shows it. */
export function progressBar(): { update: (done: number, total: number | undefined) => void; clear: () => void } {
  const { stderr } = process;
  let drawnAt = performance.now();
  let drawn = false;
  return {
    update(done, total) {
      if (!stderr.isTTY || performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      drawn = true;
      const filled = total ? Math.min(CELLS, Math.round((done / total) * CELLS)) : 0;
      const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(0);
      stderr.write(
        total
          ? `\r${'█'.repeat(filled)}${'░'.repeat(CELLS - filled)} ${megabytes(done)} of ${megabytes(total)} MB`
          : `\r${megabytes(done)} MB`,
      );
    },
    clear() {
      if (drawn) stderr.write('\r\u001b[2K');
    },
  };
}
