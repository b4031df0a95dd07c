// Loaded into every Node process and worker of the command under `run`. It imports nothing of core, to start fast.
import { appendFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { Socket } from 'node:net';
import vm from 'node:vm';
import { callerFinder } from './hooks/call-site.js';
import { hookClock, type Realm } from './hooks/clock.js';
import { frozenWorld, naturalWorld } from './hooks/conditions.js';
import { divertRequests } from './hooks/divert.js';
import { guardNetwork } from './hooks/guard.js';
import { hookCrypto, hookMathRandom, hookRandomInt } from './hooks/random.js';
import { wrap } from './hooks/wrap.js';
import { currentPlan, type Observation, type Plan } from './plan.js';

function install({ conditions, port, journal, root, allowNetwork }: Plan): void {
  // Taken now, since tests may mock the file system.
  const append = appendFileSync;
  function observe(observation: Observation): void {
    try {
      append(journal, `${JSON.stringify(observation)}\n`);
    } catch {
      // The run is over, and this process has outlived it.
    }
  }

  // Jest, and Vitest's vm pools, run each test file in a realm with a Date and a Math of its own.
  let realms: { realm: WeakRef<Realm>; date: unknown; now: unknown }[] = [];
  const errors = (): ErrorConstructor =>
    realms
      .map(({ realm }) => realm.deref()?.Error)
      .findLast((each) => each && Object.hasOwn(each, 'prepareStackTrace')) ?? Error;
  const findCaller = callerFinder(root, errors);
  const frozen = 'time' in conditions;
  const world = frozen
    ? frozenWorld(conditions, findCaller, (site) => {
        observe({ site });
      })
    : naturalWorld(conditions, findCaller);

  function hookRealm(realm: Realm): void {
    hookClock(realm, world.clock);
    hookMathRandom(realm, world.dice);
    const hooked = { realm: new WeakRef(realm), date: realm.Date, now: Reflect.get(realm.Date, 'now') };
    realms = [
      ...realms.filter((each, index) => index === 0 || (index > realms.length - 8 && each.realm.deref())),
      hooked,
    ];
  }

  function onRequest(): void {
    const replaced = realms.some(({ realm, date, now }) => {
      const current = realm.deref()?.Date;
      return current && (current !== date || current.now !== now);
    });
    if (replaced) observe({ fakeTimers: true });
    world.afterRequest?.();
  }

  if (frozen) process.setSourceMapsEnabled(true);
  hookRealm(globalThis);
  wrap(vm, 'createContext', (createContext, args) => {
    const context = createContext(...args) as vm.Context;
    const realm = vm.runInContext('this', context) as Realm;
    // A sandbox may have been handed the outer Date, which is hooked already.
    if (realm.Date !== Date && realm.Math !== Math && realm.Intl !== Intl && typeof realm.Date === 'function')
      hookRealm(realm);
    return context;
  });
  hookRandomInt(world.dice);
  if (world.entropy) hookCrypto(world.entropy);
  divertRequests({ port, onRequest });
  if (!allowNetwork)
    guardNetwork(Socket.prototype, (refused) => {
      observe({ refused });
    });
  syncBuiltinESMExports();
}

const plan = currentPlan();
if (plan) install(plan);
