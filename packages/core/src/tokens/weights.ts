import type { TokenFamily } from '../models/model.js';

export interface TextWeights {
  /** A run of letters; a capital after a small letter starts a new one. */
  piece: number;
  /** Each letter after a piece's sixth. */
  longLetter: number;
  digitGroup: number;
  digitsPerGroup: 1 | 3;
  punctuation: number;
  /** Each further character in a run of punctuation. */
  morePunctuation: number;
  /** A line break or a run of blanks. */
  gap: number;
}

export interface FrameWeights {
  request: number;
  message: number;
  toolCall: number;
  /** Each tool, the punctuation around its fields included. */
  tool: number;
  /** Each schema property, at any depth. */
  property: number;
  /** Hidden text that any tool brings along, for models without a figure of their own. */
  toolPreamble: [free: number, forced: number];
  /** The part of the preamble that stands before the system prompt. */
  leadingPreamble: number;
  /** Whether the model reads a tool as its JSON, or as a digest of its names and descriptions. */
  toolsAsJson: boolean;
}

/** Tokens per feature, fitted to the input counts that providers reported for recorded requests. */
// prettier-ignore
export const TEXT_WEIGHTS: Record<TokenFamily, TextWeights> = {
  'claude-old': { piece: 1.05, longLetter: 0.05, digitGroup: 2.02, digitsPerGroup: 3, punctuation: 0.72, morePunctuation: 0.48, gap: 2.15 },
  'claude-new': { piece: 1.29, longLetter: 0.06, digitGroup: 2.48, digitsPerGroup: 3, punctuation: 0.89, morePunctuation: 0.59, gap: 2.64 },
  'gpt-4o':     { piece: 0.99, longLetter: 0.04, digitGroup: 1.67, digitsPerGroup: 3, punctuation: 0.78, morePunctuation: 0.18, gap: 1 },
  'gpt-5':      { piece: 0.99, longLetter: 0.04, digitGroup: 1.67, digitsPerGroup: 3, punctuation: 0.78, morePunctuation: 0.18, gap: 1 },
  gemini:       { piece: 1,    longLetter: 0.01, digitGroup: 1.19, digitsPerGroup: 1, punctuation: 0.95, morePunctuation: 0,    gap: 2.03 },
  deepseek:     { piece: 1.05, longLetter: 0.06, digitGroup: 2.1,  digitsPerGroup: 3, punctuation: 0.78, morePunctuation: 0.25, gap: 0 },
};

// prettier-ignore
export const FRAME_WEIGHTS: Record<TokenFamily, FrameWeights> = {
  'claude-old': { request: 5, message: 2,   toolCall: 55, tool: 13.4, property: 2,    toolPreamble: [313, 315], leadingPreamble: 180, toolsAsJson: true },
  'claude-new': { request: 6, message: 2.6, toolCall: 38, tool: 16.5, property: 2.5,  toolPreamble: [290, 410], leadingPreamble: 180, toolsAsJson: true },
  'gpt-4o':     { request: 3, message: 4,   toolCall: 5,  tool: 4,    property: 8.7,  toolPreamble: [22, 22],   leadingPreamble: 22,  toolsAsJson: false },
  'gpt-5':      { request: 2, message: 5,   toolCall: 12, tool: 5.6,  property: 6.5,  toolPreamble: [14, 14],   leadingPreamble: 95,  toolsAsJson: false },
  gemini:       { request: 0, message: 0.7, toolCall: 0,  tool: 17.5, property: 10.5, toolPreamble: [0, 0],     leadingPreamble: 0,   toolsAsJson: false },
  deepseek:     { request: 4, message: 1,   toolCall: 34, tool: 10.5, property: 4.9,  toolPreamble: [223, 223], leadingPreamble: 223, toolsAsJson: true },
};
