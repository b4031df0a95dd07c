import type { ArrowFunctionExpression, Function as FunctionNode, Node } from 'oxc-parser';

export type Callable = FunctionNode | ArrowFunctionExpression;

/** The expression inside type assertions, `await` and optional chains. */
export function unwrap(node: Node): Node {
  switch (node.type) {
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
    case 'TSNonNullExpression':
    case 'TSTypeAssertion':
    case 'TSInstantiationExpression':
    case 'ChainExpression':
      return unwrap(node.expression);
    case 'AwaitExpression':
      return unwrap(node.argument);
    default:
      return node;
  }
}

/** The name of a property that is not computed. */
export function keyName(key: Node): string {
  if (key.type === 'Identifier') return key.name;
  if (key.type === 'PrivateIdentifier') return `#${key.name}`;
  return key.type === 'Literal' ? String(key.value) : '';
}

/** The last name in `a`, `a.b` or `a.b()`. */
export function nameOf(wrapped: Node): string {
  const node = unwrap(wrapped);
  if (node.type === 'MemberExpression') return node.computed ? '' : keyName(node.property);
  if (node.type === 'CallExpression') return nameOf(node.callee);
  return node.type === 'Identifier' ? node.name : '';
}

export function boundNames(pattern: Node | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'AssignmentPattern':
      return boundNames(pattern.left);
    case 'RestElement':
      return boundNames(pattern.argument);
    case 'ArrayPattern':
      return pattern.elements.flatMap(boundNames);
    case 'ObjectPattern':
      return pattern.properties.flatMap((entry) => boundNames(entry.type === 'Property' ? entry.value : entry));
    default:
      return [];
  }
}
