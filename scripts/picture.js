// Draws docs/finding.svg from the real output of the built CLI: npm run build && node scripts/picture.js
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import Anser from 'anser';

const ARGS = ['diff', 'before.json', 'after.json'];
const [CELL, ROW, MARGIN, FONT_SIZE] = [8.4, 22, 24, 14];
const FONTS = "ui-monospace, SFMono-Regular, Menlo, Consolas, 'DejaVu Sans Mono', monospace";
const [TEXT, DIM] = ['#e5e9ed', '#8b97a3'];
const COLOURS = { red: '#ff8a7e', green: '#7bd49b', yellow: '#e5bb5e', blue: '#86bdf0', cyan: '#79cfe0' };

const round = (number) => +number.toFixed(1);
const shade = (opacity) => (x, y, cells, colour) =>
  `<rect x="${x}" y="${y + 4}" width="${round(cells * CELL)}" height="${ROW - 8}" fill="${colour}" opacity="${opacity}"/>`;
const stroke = (path, colour) => `<path d="${path}" fill="none" stroke="${colour}"/>`;
/** Drawn, as terminals do: in a reader's font these glyphs would not join up. */
const SHAPES = {
  '█': shade(1),
  '▒': shade(0.6),
  '░': shade(0.6),
  '│': (x, y, cells, colour) => stroke(`M${round(x + CELL / 2)} ${y}v${ROW}`, colour),
  '─': (x, y, cells, colour) => stroke(`M${x} ${y + ROW / 2}h${round(cells * CELL)}`, colour),
  '┌': (x, y, cells, colour) => stroke(`M${round(x + CELL / 2)} ${y + ROW}v-${ROW / 2}h${CELL / 2}`, colour),
};
const GLYPHS = Object.keys(SHAPES).join('');
const PIECES = new RegExp(`([${GLYPHS}])\\1*|[^ ${GLYPHS}]+(?: [^ ${GLYPHS}]+)*`, 'g');

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const escapeXml = (text) => text.replace(/[&<>]/g, (char) => `&#${char.charCodeAt(0)};`);

/** Every piece is pinned to its cells, so the carets point at the right character in any font. */
function drawLine(line, row) {
  const y = MARGIN + row * ROW;
  let column = 0;
  return Anser.ansiToJson(line, { use_classes: true }).flatMap(({ content, fg, decorations }) => {
    const start = column;
    column += content.length;
    const colour = COLOURS[fg?.replace('ansi-', '')] ?? (decorations.includes('dim') ? DIM : TEXT);
    const weight = decorations.includes('bold') ? ' font-weight="700"' : '';
    return [...content.matchAll(PIECES)].map(({ 0: text, 1: glyph, index }) => {
      const x = round(MARGIN + (start + index) * CELL);
      return glyph
        ? SHAPES[glyph](x, y, text.length, colour)
        : `<text x="${x}" y="${y + 16}" textLength="${round(text.length * CELL)}" fill="${colour}"${weight}>${escapeXml(text)}</text>`;
    });
  });
}

const { status, stdout, stderr } = spawnSync(process.execPath, [inRepository('dist/cli.js'), ...ARGS], {
  cwd: inRepository('fixtures/example'),
  env: { FORCE_COLOR: '1' },
  encoding: 'utf8',
});
if (status !== 1 || !stdout) throw new Error(`The example gave no finding. ${stderr}`);

const lines = [`\x1b[2m$\x1b[22m prefixlint ${ARGS.join(' ')}`, '', ...stdout.trimEnd().split('\n')];
const plain = lines.map((line) => Anser.ansiToText(line));
const width = Math.ceil(Math.max(...plain.map((line) => line.length)) * CELL) + 2 * MARGIN;
const height = lines.length * ROW + 2 * MARGIN;
writeFileSync(
  inRepository('docs/finding.svg'),
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="${FONTS}" font-size="${FONT_SIZE}">
<title>${escapeXml(plain[2])}</title>
<rect x="0.5" y="0.5" width="${width - 1}" height="${height - 1}" rx="10" fill="#161b22" stroke="#30363d"/>
${lines.flatMap(drawLine).join('\n')}
</svg>
`,
);
