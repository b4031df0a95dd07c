import { wrap, type Undo } from './wrap.js';

export type Realm = typeof globalThis;

/** Gives the time that the caller is to see in place of the real one. */
export type Clock = (real: number, expression: string) => number;

type Read = (expression: string) => number;

/** Without a date, `Intl.DateTimeFormat` reads the system's clock and not `Date`. */
function hookIntl(prototype: Intl.DateTimeFormat, read: Read): Undo[] {
  const orNow = (date: unknown): unknown => (date === undefined ? read('Intl.DateTimeFormat') : date);
  const descriptor = Object.getOwnPropertyDescriptor(prototype, 'format');
  // Fake timers bring a formatter of their own.
  if (!descriptor) return [];
  Object.defineProperty(prototype, 'format', {
    ...descriptor,
    get(this: unknown) {
      const format = descriptor.get?.call(this) as (date: unknown) => string;
      return (date: unknown) => format(orNow(date));
    },
  });
  return [
    () => Object.defineProperty(prototype, 'format', descriptor),
    wrap(prototype, 'formatToParts', (original, [date]) => original(orNow(date))),
  ];
}

function hookTemporal(realm: Realm, read: Read): Undo[] {
  const temporal = Reflect.get(realm, 'Temporal') as
    { Now: { timeZoneId: () => string }; Instant: { fromEpochMilliseconds: (time: number) => Instant } } | undefined;
  if (!temporal) return [];
  type Instant = { toZonedDateTimeISO: (zone: unknown) => Record<string, () => unknown> };
  const instant = (): Instant => temporal.Instant.fromEpochMilliseconds(read('Temporal.Now'));
  const zoned = (zone: unknown): Record<string, () => unknown> =>
    instant().toZonedDateTimeISO(zone ?? temporal.Now.timeZoneId());
  return [
    wrap(temporal.Now, 'instant', instant),
    wrap(temporal.Now, 'zonedDateTimeISO', (_, [zone]) => zoned(zone)),
    ...['DateTime', 'Date', 'Time'].map((kind) =>
      wrap(temporal.Now, `plain${kind}ISO`, (_, [zone]) => zoned(zone)[`toPlain${kind}`]?.()),
    ),
  ];
}

/** Puts `clock` behind every way of reading the date in this realm. Timers and `performance.now()` stay real. */
export function hookClock(realm: Realm, clock: Clock): Undo {
  const RealDate = realm.Date;
  const realNow = RealDate.now.bind(RealDate);
  const read: Read = (expression) => clock(realNow(), expression);
  const HookedDate: DateConstructor = new Proxy(RealDate, {
    construct: (target, args, subclass) =>
      Reflect.construct(
        target,
        args.length > 0 ? args : [read('new Date()')],
        subclass === HookedDate ? target : subclass,
      ) as object,
    apply: () => new RealDate(read('Date()')).toString(),
  });
  const constructor: unknown = RealDate.prototype.constructor;
  const undo = [
    wrap(RealDate, 'now', () => read('Date.now()')),
    ...hookIntl(realm.Intl.DateTimeFormat.prototype, read),
    ...hookTemporal(realm, read),
  ];
  realm.Date = HookedDate;
  // Cloning and equality libraries test `value.constructor === Date`.
  Reflect.set(RealDate.prototype, 'constructor', HookedDate);
  return () => {
    realm.Date = RealDate;
    Reflect.set(RealDate.prototype, 'constructor', constructor);
    for (const step of undo) step();
  };
}
