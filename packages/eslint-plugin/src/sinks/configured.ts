import type { Node } from 'oxc-parser';
import type { Call } from '../flow/calls.js';
import { field } from '../flow/inspect.js';
import type { Value } from '../flow/values.js';
import { send } from './request.js';

/** A function that the settings name as one that sends a prompt. */
export function configuredSink({ machine, node, name, args }: Call, callee: Node): Value | undefined {
  const { sinks } = machine.workspace.settings;
  const shape = sinks.size > 0 ? (sinks.get(machine.module.source(callee)) ?? sinks.get(name)) : undefined;
  if (!shape) return undefined;
  const at = (path: string | undefined): Value | undefined => {
    const [index, ...keys] = path?.split('.') ?? [];
    return field(args[Number(index)], ...keys);
  };
  return send(machine, node, {
    system: at(shape.system),
    input: at(shape.messages),
    tools: at(shape.tools),
    model: at(shape.model),
    listed: true,
    marksItself: true,
  });
}
