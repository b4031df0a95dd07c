import { styleText } from 'node:util';
import { formatCount } from '@prefixlint/core';

type Format = Parameters<typeof styleText>[0];
export type Paint = (format: Format, text: string) => string;

/** Colours only where standard output is a terminal that wants them. */
export const paint: Paint = (format, text) =>
  // One style at a time: given a list, Node 20 colours a pipe too.
  [format].flat().reduce((styled, style) => styled && styleText(style, styled, { stream: process.stdout }), text);

export const plain: Paint = (_, text) => text;

export const SEVERITY_COLOURS = { error: 'red', warning: 'yellow', info: 'blue' } as const;

export const plural = (count: number, noun: string): string => `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
