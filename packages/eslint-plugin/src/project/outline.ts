import type { Node, VariableDeclarator } from 'oxc-parser';
import { perModule } from './module.js';
import { boundNames, keyName, unwrap } from './syntax.js';

/** `imported` is `*` for the whole module. */
export interface Import {
  from: string;
  imported: string;
}

export type Binding =
  | ({ kind: 'import' } & Import)
  | { kind: 'variable'; node: VariableDeclarator; constant: boolean }
  /** A function, a class or an exported expression. */
  | { kind: 'expression'; node: Node };

/** What a file declares and exports at its top level. */
export interface Outline {
  bindings: Map<string, Binding>;
  /** From the exported name to the binding's. */
  exports: Map<string, string>;
  /** The specifiers of `export *`. */
  stars: string[];
  /** The statements that do something other than declare. */
  effects: Node[];
}

/** The name under which `module.exports = ...` is exported. */
export const COMMONJS = 'module.exports';

function commonJsName(target: string): string | undefined {
  return target === COMMONJS ? COMMONJS : /^(?:module\.)?exports\.(\w+)$/.exec(target)?.[1];
}

export const outline = perModule((module): Outline => {
  const result: Outline = { bindings: new Map(), exports: new Map(), stars: [], effects: [] };
  const { bindings, exports } = result;

  const exportAs = (name: string, binding: Binding): void => {
    bindings.set(`export ${name}`, binding);
    exports.set(name, `export ${name}`);
  };

  const declare = (node: Node): string[] => {
    if (node.type === 'VariableDeclaration') {
      return node.declarations.flatMap((declarator) => {
        const names = boundNames(declarator.id);
        for (const name of names)
          bindings.set(name, { kind: 'variable', node: declarator, constant: node.kind === 'const' });
        return names;
      });
    }
    if ((node.type !== 'FunctionDeclaration' && node.type !== 'ClassDeclaration') || !node.id) return [];
    bindings.set(node.id.name, { kind: 'expression', node });
    return [node.id.name];
  };

  const exportDefault = (name: string, node: Node): void => {
    const local = node.type === 'Identifier' ? node.name : declare(node)[0];
    if (local === undefined) exportAs(name, { kind: 'expression', node });
    else exports.set(name, local);
  };

  for (const node of module.parsed.program.body) {
    switch (node.type) {
      case 'ImportDeclaration':
        for (const specifier of node.specifiers) {
          const whole = specifier.type === 'ImportNamespaceSpecifier' ? '*' : 'default';
          const imported = specifier.type === 'ImportSpecifier' ? keyName(specifier.imported) : whole;
          bindings.set(specifier.local.name, { kind: 'import', from: node.source.value, imported });
        }
        break;
      case 'TSImportEqualsDeclaration':
        if (node.moduleReference.type === 'TSExternalModuleReference') {
          bindings.set(node.id.name, {
            kind: 'import',
            from: node.moduleReference.expression.value,
            imported: 'default',
          });
        }
        break;
      case 'ExportNamedDeclaration':
        for (const name of node.declaration ? declare(node.declaration) : []) exports.set(name, name);
        for (const { local, exported } of node.specifiers) {
          if (!node.source) exports.set(keyName(exported), keyName(local));
          else exportAs(keyName(exported), { kind: 'import', from: node.source.value, imported: keyName(local) });
        }
        break;
      case 'ExportAllDeclaration':
        if (node.exported) exportAs(keyName(node.exported), { kind: 'import', from: node.source.value, imported: '*' });
        else result.stars.push(node.source.value);
        break;
      case 'ExportDefaultDeclaration':
        exportDefault('default', node.declaration);
        break;
      case 'TSExportAssignment':
        exportDefault(COMMONJS, node.expression);
        break;
      case 'VariableDeclaration':
      case 'FunctionDeclaration':
      case 'ClassDeclaration':
        declare(node);
        break;
      default: {
        const effect = node.type === 'ExpressionStatement' ? unwrap(node.expression) : node;
        const name = effect.type === 'AssignmentExpression' ? commonJsName(module.source(effect.left)) : undefined;
        if (effect.type === 'AssignmentExpression' && name !== undefined) exportDefault(name, effect.right);
        else if (!node.type.startsWith('TS')) result.effects.push(node);
      }
    }
  }
  return result;
});
