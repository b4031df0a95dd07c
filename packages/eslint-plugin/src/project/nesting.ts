import { LIMITS } from '../limits.js';

/** By character code, so that all other characters cost one look-up. */
const COUNTED = new Uint8Array(0x10000);
for (const char of '([{)]},;?&.+') COUNTED[char.charCodeAt(0)] = 1;

/**
 * The offset at which brackets or a chain of operators pass the limit. The native parser recurses, and would take the
 * whole process down with its stack. Strings are not told from code, which the height of the limits allows for.
 */
export function tooDeepAt(text: string): number | undefined {
  let [depth, chain] = [0, 0];
  if (text.length < LIMITS.nesting) return undefined;
  for (let at = 0; at < text.length; at++) {
    if (COUNTED[text.charCodeAt(at)] !== 1) continue;
    const char = text[at];
    if (char === '(' || char === '[' || char === '{') depth++;
    else if (char === ')' || char === ']' || char === '}') depth = Math.max(0, depth - 1);
    else if (char === ',' || char === ';') chain = 0;
    else if (char === '?' || char === '&' || (char === '.' && text[at - 1] === ')')) chain++;
    // Base64 has many a plus between letters.
    else if (char === '+' && !/^[\w+/]{2}\+[\w+/]{2}/.test(text.slice(at - 2, at + 3))) chain++;
    else continue;
    if (depth > LIMITS.nesting || chain > LIMITS.chain) return at;
  }
  return undefined;
}
