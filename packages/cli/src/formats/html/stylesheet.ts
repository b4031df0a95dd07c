/** ASCII only. Read and lost are blue and orange, which stay apart for colour-blind readers. */
export const STYLESHEET = `
:root {
  color-scheme: light;
  --page: #f7f7f5; --card: #fff; --line: #e0e1e0; --track: #eceeef; --text: #1c2228; --quiet: #59636d;
  --read: #2f74b5; --lost: #dd6b2f; --written: #97c0e3; --uncached: #cdd2d7;
  --link: #1d5f9e; --error: #ad2f24; --warning: #825800; --gain: #1a6d3c;
  --del: #fdf2f0; --del-mark: #f8cbc4; --ins: #eff9f1; --ins-mark: #b7e6c3;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    color-scheme: dark;
    --page: #12161a; --card: #1a2026; --line: #2f3841; --track: #262e36; --text: #e5e9ed; --quiet: #9ca8b4;
    --read: #5a9fdc; --lost: #e8874f; --written: #356088; --uncached: #4a545f;
    --link: #86bdf0; --error: #ff9d92; --warning: #e5bb5e; --gain: #7bd49b;
    --del: #2c2023; --del-mark: #69302e; --ins: #192a23; --ins-mark: #235537;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); font: 0.9375rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
main { max-width: 62rem; margin: 0 auto; padding: 3rem 1.5rem 5rem; }
h1 { margin: 0.75rem 0; font-size: clamp(1.375rem, 4vw, 1.875rem); line-height: 1.25; letter-spacing: -0.015em; text-wrap: balance; }
h2 { margin: 3rem 0 0.5rem; font-size: 1.1875rem; }
h3 { margin: 1rem 0 0.75rem; padding-top: 1rem; border-top: 1px solid var(--line); font-size: inherit; }
h1, h2, h3, b, strong { font-weight: 600; }
p { margin: 0 0 0.875rem; }
dl, dd { margin: 0; }
ul { margin: 0; padding-left: 1.25rem; }
a { color: var(--link); }
code { font: 0.8125rem/1.6 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; unicode-bidi: isolate; }
summary { cursor: pointer; }
:focus-visible { outline: 2px solid var(--link); outline-offset: -2px; border-radius: 0.5rem; }
.brand, .quiet, .detail, .keys, .notes, .scale, .axis, dt, thead, bdi { color: var(--quiet); }
.brand b { color: var(--text); }
.period { display: inline-block; }
.gain { color: var(--gain); }
.read { --fate: var(--read); }
.lost { --fate: var(--lost); }
.written { --fate: var(--written); }
.uncached { --fate: var(--uncached); }
rect { fill: var(--fate); }

.card, .rows, .table { background: var(--card); border: 1px solid var(--line); border-radius: 0.625rem; }
.card { padding: 1.125rem 1.25rem; }
.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr)); gap: 0.875rem; margin-top: 1.75rem; }
.figure { font-size: 2rem; font-weight: 600; letter-spacing: -0.02em; }
.cards .bar { margin: 0.25rem 0 0.5rem; }
.notes { margin-top: 1.25rem; font-size: 0.875rem; }
.bar { display: block; width: 100%; height: 0.5rem; border-radius: 0.1875rem; background: var(--track); }
.keys { display: flex; flex-wrap: wrap; gap: 0 1rem; margin: 0; font-size: 0.8125rem; }
.key::before { content: ''; display: inline-block; width: 0.625rem; height: 0.625rem; margin-right: 0.375rem; border-radius: 2px; background: var(--fate); forced-color-adjust: none; }

.chart { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 0.5rem; margin: 0.5rem 0 0.75rem; font-size: 0.75rem; }
.chart svg { width: 100%; height: 11rem; overflow: visible; }
.chart line { stroke: var(--line); }
.chart g:hover { opacity: 0.7; }
.scale, .axis { display: flex; justify-content: space-between; }
.scale { flex-direction: column; margin: -0.75em 0; text-align: right; white-space: nowrap; }
.axis { grid-column: 2; gap: 1rem; }
.axis :last-child { text-align: right; }

.rows > details + details { border-top: 1px solid var(--line); }
.rows summary { position: relative; display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: 0.4375rem 1rem; padding: 0.875rem 1.25rem 0.875rem 2.5rem; }
.rows summary::-webkit-details-marker { display: none; }
.rows summary::before { content: ''; position: absolute; top: 1.375rem; left: 1rem; width: 0.4375rem; height: 0.4375rem; border: solid var(--quiet); border-width: 0 2px 2px 0; rotate: -45deg; }
.rows [open] > summary::before { rotate: 45deg; }
.rows summary:hover .name { color: var(--link); }
.rows .bar, .detail { grid-column: 1 / -1; }
.name, .amount { font-weight: 600; }
.amount, td { font-variant-numeric: tabular-nums; white-space: nowrap; }
bdi { margin-left: 0.375rem; font-weight: 400; }
.detail { font-size: 0.8125rem; }
.tag { margin-right: 0.5rem; color: var(--link); }
.tag.error { color: var(--error); }
.tag.warning { color: var(--warning); }
.body { padding: 0 1.25rem 1.125rem 2.5rem; scroll-margin-top: 9rem; }
#prompts .bar { height: 0.875rem; }
#prompts .detail > :first-child { margin-right: auto; }
#prompts details:not([open]) > summary .name { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.facts { display: grid; grid-template-columns: 5.5rem minmax(0, 1fr); gap: 0.1875rem 0.75rem; align-items: baseline; font-size: 0.875rem; }
.folded > .notes { margin-top: 0; }
.folded > summary { width: fit-content; margin: 0.5rem 0; padding: 0.25rem; color: var(--link); font-size: 0.875rem; }

.diff { margin-bottom: 0.875rem; border: 1px solid var(--line); border-radius: 0.375rem; overflow: hidden; }
.diff > div { display: grid; grid-template-columns: 4.75rem minmax(0, 1fr); gap: 0 0.75rem; align-items: baseline; padding: 0.4375rem 0.75rem; }
.diff span { color: var(--quiet); font-size: 0.75rem; user-select: none; }
.diff code { white-space: pre-wrap; }
.del { background: var(--del); --mark: var(--del-mark); }
.ins { background: var(--ins); --mark: var(--ins-mark); }
del, ins { padding: 1px; border-radius: 2px; background: var(--mark); text-decoration: none; }

.table { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 0.5625rem 1.25rem; font-weight: 400; text-align: right; }
th:first-child { min-width: 11rem; text-align: left; }
thead th { font-size: 0.8125rem; white-space: nowrap; }
tbody tr { border-top: 1px solid var(--line); }

@media (max-width: 40rem) {
  main { padding: 1.5rem 0.875rem 3rem; }
  .card { padding: 0.875rem; }
  .figure { font-size: 1.5rem; }
  .rows summary { padding-right: 0.875rem; }
  .body { padding: 0 0.875rem 1rem; }
  #prompts .detail > :first-child { width: 100%; }
  .diff > div { grid-template-columns: minmax(0, 1fr); }
  .facts { grid-template-columns: 5rem minmax(0, 1fr); }
  table { font-size: 0.8125rem; }
  th, td { padding: 0.5rem 0.625rem; }
  th:first-child { min-width: 8.5rem; }
  #what-if th { min-width: 0; }
  #what-if th, #what-if td { overflow-wrap: normal; white-space: normal; }
}
@media (forced-colors: active) {
  del, ins { text-decoration: underline; }
}
@media print {
  :root { --page: #fff; print-color-adjust: exact; }
  main { padding: 0; }
  .card, .rows > details, tr { break-inside: avoid; }
  h2 { break-after: avoid; }
}
`;
