const NAMED: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

// Controls, format characters (zero width, bidirectional), lone surrogates and unusual spaces.
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\u00a0\u2000-\u200a\u2028\u2029\u202f\u205f]/gu;

/** Writes every character that a terminal would obey or hide as a visible escape. */
export function escapeControls(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text.replace(INVISIBLE, (char) => NAMED[char] ?? `\\u{${(char.codePointAt(0) ?? 0).toString(16)}}`);
}
