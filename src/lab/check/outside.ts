// Catches rules that ask the world outside for a random number or the time.
import { Fault, placeOf } from '../../engine/fault.ts';
import { wrapRules } from '../../engine/strict.ts';

const USE_THE_RNG = 'Use the Rng that is passed in, as in rng.int(6) or rng.shuffle(deck)';
const COUNT_TURNS = 'Count turns or ticks in the state instead';

type Listener = (name: string, remedy: string) => void;

/** Tells `listen` of each use of the clock or of unseeded chance, until the returned function is called. */
export function spyOnOutside(listen: Listener): () => void {
  const spy = (holder: object, key: string, name: string, remedy: string) => {
    const original: unknown = Reflect.get(holder, key);
    const own = Reflect.getOwnPropertyDescriptor(holder, key);
    if (typeof original !== 'function') return () => undefined;
    const value = new Proxy(original, {
      apply(target, self, given): unknown {
        listen(name, remedy);
        return Reflect.apply(target, self, given);
      },
      construct(target, given, kind) {
        // `new Date(text)` reads no clock.
        if (given.length === 0) listen(name, remedy);
        const made: unknown = Reflect.construct(target, given, kind);
        return made ?? {};
      },
    });
    Reflect.defineProperty(holder, key, { value, configurable: true, writable: true });
    return () =>
      own ? Reflect.defineProperty(holder, key, own) : Reflect.deleteProperty(holder, key);
  };
  const restorers = [
    spy(Math, 'random', 'Math.random', USE_THE_RNG),
    spy(crypto, 'getRandomValues', 'crypto.getRandomValues', USE_THE_RNG),
    spy(crypto, 'randomUUID', 'crypto.randomUUID', 'Number things with a counter in the state'),
    spy(Date, 'now', 'the clock, Date.now', COUNT_TURNS),
    spy(globalThis, 'Date', 'the clock, new Date', COUNT_TURNS),
    spy(performance, 'now', 'the clock, performance.now', COUNT_TURNS),
  ];
  return () => restorers.forEach((restore) => restore());
}

/** Playbench's own search reads the clock, so a use counts only while a rule is running. */
export class OutsideWatch {
  private running: string | undefined;

  /** Runs `work` with the spies in place. A rule that uses the outside then throws a Fault. */
  during<T>(work: () => T): T {
    const restore = spyOnOutside((name, remedy) => {
      if (this.running === undefined) return;
      const problem = `${this.running} calls ${name}${placeOf(new Error())}, so a match can't be replayed`;
      throw new Fault('determinism', `${problem}. ${remedy}`);
    });
    try {
      return work();
    } finally {
      this.running = undefined;
      restore();
    }
  }

  as<T>(name: string, call: () => T): T {
    this.running = name;
    try {
      return call();
    } finally {
      this.running = undefined;
    }
  }

  watched<T extends object>(rules: T): T {
    return wrapRules(rules, (name, call) => this.as(name, call));
  }
}
