import stableStringify from 'fast-json-stable-stringify';
import { asString, dig, isList, isObject, type JsonObject } from './json.js';

export interface StabilizeOptions {
  /** Also sorts the keys of tool schemas. Models tend to fill in properties in order, so this can change answers. */
  sortSchemaKeys?: boolean;
}

const HOLDERS = ['request', 'config', 'toolConfig'];
const SCHEMAS = new Set([
  'input_schema',
  'inputSchema',
  'parameters',
  'parametersJsonSchema',
  'parameters_json_schema',
]);
const WRAPPERS = new Set(['function', 'toolSpec']);
const DECLARATIONS = new Set(['functionDeclarations', 'function_declarations']);

const nameOf = (tool: unknown): string =>
  asString(dig(tool, 'name') ?? dig(tool, 'function', 'name') ?? dig(tool, 'toolSpec', 'name')) ??
  `~${stableStringify(tool)}`;

const isDeferred = (tool: JsonObject): boolean => tool.defer_loading === true;

/** A copy without its marker. */
function stableTool(tool: JsonObject, options: StabilizeOptions): JsonObject {
  const members = Object.entries(tool)
    .filter(([key]) => key !== 'cache_control')
    .map(([key, value]): [string, unknown] => {
      if (DECLARATIONS.has(key) && isList(value)) return [key, stableList(value, options)];
      if (WRAPPERS.has(key) && isObject(value)) return [key, stableTool(value, options)];
      return [key, options.sortSchemaKeys && SCHEMAS.has(key) && value ? JSON.parse(stableStringify(value)) : value];
    });
  return Object.fromEntries(members);
}

/** A marker closes a stretch of the list, so markers keep their positions while the tools move. */
function stableList(list: unknown[], options: StabilizeOptions): unknown[] {
  if (!list.every(isObject)) return list;
  const isTool = (item: JsonObject): boolean => item.cachePoint === undefined;
  const byName = (tools: JsonObject[]): JsonObject[] =>
    tools
      .map((tool) => stableTool(tool, options))
      .map((tool) => ({ tool, name: nameOf(tool) }))
      .sort((a, b) => Number(a.name < b.name) - Number(a.name > b.name))
      .map(({ tool }) => tool);
  const loaded = byName(list.filter((item) => isTool(item) && !isDeferred(item)));
  const sorted = list
    .filter((item) => !isDeferred(item))
    .map((item) =>
      isTool(item)
        ? { ...loaded.pop(), ...(item.cache_control !== undefined && { cache_control: item.cache_control }) }
        : item,
    );
  return [...sorted, ...byName(list.filter(isDeferred)).reverse()];
}

/** A copy of a request with its tools in a fixed order. The request itself is left as it is. */
export function stabilize<Request extends object>(request: Request, options: StabilizeOptions = {}): Request {
  const copy = { ...request } as JsonObject;
  if (isList(copy.tools)) copy.tools = stableList(copy.tools, options);
  for (const key of HOLDERS) {
    const holder = copy[key];
    if (isObject(holder)) copy[key] = stabilize(holder, options);
  }
  return copy as Request;
}
