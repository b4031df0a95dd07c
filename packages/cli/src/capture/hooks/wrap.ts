type AnyFunction = (this: unknown, ...args: unknown[]) => unknown;

export type Undo = () => void;

/** Routes calls of `owner[key]` through `around`. The function keeps its name, length and properties. */
export function wrap(
  owner: object,
  key: string,
  around: (original: (...args: unknown[]) => unknown, args: unknown[], self: unknown) => unknown,
): Undo {
  const original = Reflect.get(owner, key) as AnyFunction;
  const apply = (target: AnyFunction, self: unknown, args: unknown[]): unknown =>
    around((...passed) => target.apply(self, passed), args, self);
  Reflect.set(owner, key, new Proxy(original, { apply }));
  return () => Reflect.set(owner, key, original);
}
