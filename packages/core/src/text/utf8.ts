const encoder = new TextEncoder();
const scratch = new Uint8Array(3 << 14);

/** The length of a text in UTF-8. */
export function utf8Length(text: string): number {
  let bytes = 0;
  for (let rest = text; rest !== '';) {
    const { read, written } = encoder.encodeInto(rest, scratch);
    bytes += written;
    rest = rest.slice(read);
  }
  return bytes;
}
