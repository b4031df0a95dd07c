import { escapeControls } from '@prefixlint/core';

/** Source that is safe to put in a page. Any plain string is text, and is escaped on its way in. */
export interface Markup {
  readonly source: string;
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (content === false || content === null || content === undefined) return '';
  if (typeof content === 'object') return 'source' in content ? content.source : content.map(sourceOf).join('');
  return escapeControls(String(content)).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** Not named `html`, under which Prettier would add white space that shows in a diff. */
export const markup = (strings: TemplateStringsArray, ...values: Content[]): Markup => ({
  source: String.raw({ raw: strings }, ...values.map(sourceOf)),
});
