import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Browser, type BrowserContextOptions } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { prefixlint, scratch } from '../support/cli.js';

const executablePath = spawnSync('which', ['chromium'], { encoding: 'utf8' }).stdout?.trim();
const MARKUP = `</code></style>"'><img src=x onerror=alert(1)><script>alert(1)</script>&amp;`;
const NARROW = { viewport: { width: 320, height: 700 } };

const timeOf = (turn: number) => new Date(Date.UTC(2026, 11, 1, 9, 0, turn * 20)).toISOString();
const rules = (topic: string) => `\nAnswer questions about ${topic} briefly and name the source.`.repeat(200);

/** A conversation whose system prompt starts with `opening(turn)`. */
function conversation(
  opening: (turn: number) => string,
  { turns = 4, topic = 'tents', model = 'claude-opus-5-5' } = {},
) {
  return Array.from({ length: turns }, (_, turn) => ({
    time: timeOf(turn),
    url: 'https://api.anthropic.com/v1/messages',
    request: {
      model,
      max_tokens: 100,
      cache_control: { type: 'ephemeral' },
      system: opening(turn) + rules(topic),
      messages: Array.from({ length: 2 * turn + 1 }, (_, index) => ({
        role: index % 2 ? 'assistant' : 'user',
        content: `Remark ${index} on ${topic}.`,
      })),
    },
  }));
}

const clocked = (text: string) => (turn: number) => `${text} Now: ${timeOf(turn)}`;
const jsonl = (records: object[]) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
const BROKEN = conversation(clocked('Café  desk 日本語.'));

describe.skipIf(!executablePath && !process.env.CI)('audit --format html', { timeout: 60_000 }, () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath });
  }, 60_000);
  afterAll(() => browser.close());

  async function open(
    log: string,
    { flags = [] as string[], name = 'log.jsonl', view = {} as BrowserContextOptions } = {},
  ) {
    const cwd = scratch({ [name]: log });
    const { status, stdout: source, stderr } = prefixlint(['audit', name, '--format', 'html', ...flags], { cwd });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    const page = await browser.newPage(view);
    onTestFinished(() => page.close());
    const url = pathToFileURL(join(scratch({ 'report.html': source }), 'report.html')).href;
    const events: string[] = [];
    page.on('console', (message) => events.push(message.text()));
    page.on('request', (request) => events.push(request.url()));
    await page.goto(url);
    // The page itself is the only request, and a breach of its policy would be on the console.
    expect(events).toEqual([url]);
    expect(source).not.toMatch(/NaN|undefined|Infinity|\[object|="-\d/);
    const text = (selector: string) => page.locator(selector).allTextContents();
    const report = () => prefixlint(['audit', name, '--format', 'json'], { cwd }).json();
    const overflow = () => page.evaluate('document.documentElement.scrollWidth - innerWidth');
    return { page, source, text, report, overflow };
  }

  it('shows the figures of the report', async () => {
    const { page, text, report } = await open(jsonl(BROKEN));
    const { usd, fixedHitRate, causes, overTime } = report();
    expect((await text('h1'))[0]).toContain(`Fixing 1 cause takes it to ${(fixedHitRate * 100).toFixed(1)}%`);
    expect(await text('.cards dt')).toEqual(['As replayed', 'With no caching', 'With the causes fixed']);
    expect(await text('.figure')).toEqual([usd.billed, usd.uncached, usd.fixed].map((cost) => `$${cost.toFixed(2)}`));
    expect(await text('#causes .amount')).toEqual([`$${causes[0].lostUsd.toFixed(2)}`]);
    expect(await page.locator('#causes').innerText()).toContain(`log.jsonl:${causes[0].example.line}`);
    expect(await page.locator('.chart g').count()).toBe(overTime.spans.length);
    expect(await text('#what-if tbody th')).toContain('Every cause fixed');
  });

  it('draws a prompt to scale, and opens it onto the diff by keyboard', async () => {
    const { page, report } = await open(jsonl(BROKEN));
    const { lost, total } = report().prompts[0].tokens;
    const width = async (selector: string) => (await page.locator(selector).boundingBox())?.width ?? NaN;
    expect((await width('#prompts rect.lost')) / (await width('#prompts .bar'))).toBeCloseTo(lost / total, 2);
    const line = page.locator('#prompts .ins code');
    expect(await line.isVisible()).toBe(false);
    await page.locator('#prompts summary').press('Enter');
    expect(await line.isVisible()).toBe(true);
    expect(await line.innerText()).toContain('Café  desk 日本語. Now: 2026-12-01T09:');
  });

  it('leads from a cause to its prompt', async () => {
    const { page } = await open(jsonl(BROKEN));
    await page.getByRole('link', { name: 'Prompt 1' }).click();
    await page.locator('#prompts .diff').waitFor();
  });

  it('keeps markup in a prompt, a file name and a model name as text', async () => {
    const name = `<img src=x onerror=alert(1)>"'&lt;.jsonl`;
    const log = jsonl(conversation(clocked(`${MARKUP}\u202e`), { model: `claude-opus-5-5${MARKUP}` }));
    const { page, text, overflow } = await open(`${log}{"cut`, { name, flags: ['--each'], view: NARROW });
    expect(await page.locator('script, img, [onerror]').count()).toBe(0);
    expect((await text('#causes .ins code'))[0]).toContain('<script>alert(1)</script>&amp;\\u{202e}');
    expect(await text('#models tbody th')).toEqual([`claude-opus-5-5${MARKUP}`]);
    expect(await text('#skipped code')).toEqual([`${name}:5`]);
    expect(await text('#each tbody th')).toEqual([1, 2, 3, 4].map((line) => `${name}:${line}`));
    expect(await overflow()).toBe(0);
  });

  it('runs no script even if one got into the page', async () => {
    const { page, source } = await open(jsonl(BROKEN));
    await page.goto('about:blank');
    await page.setContent(source.replace('<main>', '<main><script>document.title = "ran"</script>'));
    expect(await page.title()).toBe('prefixlint audit: 0.0% hit rate');
  });

  it('leaves no prompt text under --redact', async () => {
    const log = jsonl(conversation(clocked('Zebrafish'), { topic: 'quokkas' }));
    const promptText = /Zebrafish|quokkas|Now:|Remark/;
    expect((await open(log)).source).toMatch(promptText);
    const { source, text } = await open(log, { flags: ['--redact', '--each'] });
    expect(source).not.toMatch(promptText);
    expect((await text('#causes'))[0]).toMatch(/[\da-f]{6} before, [\da-f]{6} after/);
  });

  const usage = { input_tokens: 100, cache_read_input_tokens: 900, output_tokens: 5 };
  const ALWAYS = ['By prompt', 'By model'];
  it.each([
    ['a healthy log', conversation(() => 'Hello.'), /No cause of a miss was found/, ['Dollars by cause']],
    ['one request', BROKEN.slice(0, 1), /1 request, /, ['Hit rate over time', 'Dollars by cause']],
    ['no times', BROKEN.map(({ url, request }) => ({ url, request })), /input tokens\n/, ['Hit rate over time']],
    ['no prices', conversation(clocked('Hello.'), { model: 'house-model' }), /no price is known/, ['Dollars by cause']],
  ])('reads well for %s', async (_, records, expected, absent) => {
    const { page, text, overflow } = await open(jsonl(records), { view: NARROW });
    expect(await page.locator('header').innerText()).toMatch(expected);
    const titles = await text('h2');
    expect(titles.filter((title) => [...ALWAYS, ...absent].includes(title))).toEqual(ALWAYS);
    expect(await overflow()).toBe(0);
  });

  it('reads well for usage alone', async () => {
    const message = (turn: number) => ({ id: `msg_${turn}`, role: 'assistant', model: 'claude-opus-5-5', usage });
    const records = [0, 1].map((turn) => ({
      type: 'assistant',
      sessionId: 's',
      timestamp: timeOf(turn),
      message: message(turn),
    }));
    const { text } = await open(jsonl(records));
    expect((await text('h1'))[0]).toContain('The hit rate is 90.0%');
    expect(await text('.cards dt')).toContain('As billed');
    expect(await text('#prompts .key')).toEqual(['1,800 read', '200 uncached']);
  });

  it('folds a long list of prompts', async () => {
    const names = Array.from({ length: 200 }, (_, index) =>
      index.toString(2).replace(/./g, (bit) => (+bit ? 'sea ' : 'hill ')),
    );
    const records = names.flatMap((topic) => conversation(() => topic, { turns: 3, topic }));
    const { page, report } = await open(jsonl(records.sort((a, b) => a.time.localeCompare(b.time))));
    const strips = page.locator('#prompts .bar:visible');
    expect(await strips.count()).toBe(12);
    await page.getByText(/more prompts/).click();
    expect(await strips.count()).toBe(report().prompts.length);
  });

  it('follows the colour scheme', async () => {
    const { page } = await open(jsonl(BROKEN));
    const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
    expect(await background()).toBe('rgb(247, 247, 245)');
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await background()).toBe('rgb(18, 22, 26)');
  });
});
