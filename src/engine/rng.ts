export type RngState = readonly [number, number, number, number];

const TWO_TO_THE_32 = 4294967296;

/** 128 bits from the system's secure source, as hexadecimal text. */
export function randomSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/**
 * Seeded random numbers: the SFC32 generator, which is exact on every JavaScript engine.
 * Stored matches replay through this class, so what its methods return must never change.
 */
export class Rng {
  private readonly words = Int32Array.of(0x243f6a88, 0x13198a2e, 0x299f31d0, 1);

  /** Any text is a seed. Seeds that differ in one character give unrelated streams. */
  constructor(seed: string) {
    for (let index = 0; index < seed.length; index++) {
      this.words[index & 3] ^= Math.imul(seed.charCodeAt(index) + 1, 0x9e3779b1);
      this.bits();
      this.bits();
    }
    for (let round = 0; round < 16; round++) this.bits();
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    const words = this.words;
    const second = words[1];
    const third = words[2];
    const result = (((words[0] + second) | 0) + words[3]) | 0;
    words[0] = second ^ (second >>> 9);
    words[1] = third + (third << 3);
    words[2] = ((third << 21) | (third >>> 11)) + result;
    words[3]++;
    return result;
  }

  /** From 0 up to, but never, 1. */
  float(): number {
    return (this.bits() >>> 0) / TWO_TO_THE_32;
  }

  /** A whole number from 0 to `count - 1`. */
  int(count: number): number {
    return (this.float() * count) | 0;
  }

  chance(probability: number): boolean {
    return this.float() < probability;
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError('There is nothing to pick from.');
    return items[this.int(items.length)];
  }

  /** An index into `weights`, as likely as its share of their sum. */
  weighted(weights: readonly number[]): number {
    let remaining = this.float() * weights.reduce((sum, weight) => sum + weight, 0);
    let chosen = -1;
    for (let index = 0; index < weights.length && remaining >= 0; index++) {
      if (weights[index] > 0) chosen = index;
      remaining -= weights[index];
    }
    if (chosen < 0) throw new RangeError('At least one weight must be above zero.');
    return chosen;
  }

  /** Shuffles in place, and returns the same array. */
  shuffle<T>(items: T[]): T[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.int(last + 1);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  }

  save(): RngState {
    return [this.words[0], this.words[1], this.words[2], this.words[3]];
  }

  restore(state: RngState): void {
    this.words.set(state);
  }
}
