import { parseRegExpLiteral, type AST } from '@eslint-community/regexpp';

const CHARACTERS = Array.from('aA1_-.@ :/+#');
const MAX_LENGTH = 10_000;

function sample(node: AST.Element | AST.Pattern | AST.Alternative, stretch: number): string {
  switch (node.type) {
    case 'Pattern':
    case 'Group':
    case 'CapturingGroup':
      return node.alternatives[0] ? sample(node.alternatives[0], stretch) : '';
    case 'Alternative':
      return node.elements.map((element) => sample(element, stretch)).join('');
    case 'Quantifier': {
      const once = sample(node.element, stretch);
      return once.repeat(Math.min(node.max, node.min + stretch, MAX_LENGTH / (once.length || 1)));
    }
    case 'Character':
      return String.fromCodePoint(node.value);
    case 'CharacterClass':
    case 'CharacterSet': {
      const members = new RegExp(node.raw, /\\p\{/i.test(node.raw) ? 'u' : '');
      return [...CHARACTERS, ...Array.from(node.raw)].find((character) => members.test(character)) ?? '';
    }
    default:
      return '';
  }
}

/** A short text that matches the pattern, lookarounds and back-references aside. */
export function matchOf(pattern: string, minLength: number): string | undefined {
  try {
    const tree = parseRegExpLiteral(new RegExp(pattern, /\\p\{/i.test(pattern) ? 'u' : '')).pattern;
    let text = sample(tree, 0);
    for (let stretch = 1; text.length < minLength && stretch <= Math.min(minLength, 256); stretch++) {
      text = sample(tree, stretch);
    }
    return text;
  } catch {
    // The pattern is in another language's dialect.
    return undefined;
  }
}
