import { Column } from '../column.ts';

const FIRST_CAPACITY = 256;
const TWO_TO_THE_32 = 4294967296;

/**
 * Numbers keys from 0, in the order in which they are added. Whole-number keys go into an
 * open-addressed table, at a fraction of what a `Map` takes for each.
 */
export class KeyTable {
  size = 0;

  private readonly numbers = new Column(Float64Array);
  /** Each holds a key's number plus 1, or 0 if it is free. At most half are taken. */
  private slots = new Int32Array(FIRST_CAPACITY);
  private readonly texts: string[] = [];
  private readonly byText = new Map<string, number>();

  /** -1 for a key that was never added. */
  find(key: number | string): number {
    if (typeof key === 'string') return this.byText.get(key) ?? -1;
    return this.slots[this.slotOf(key)] - 1;
  }

  add(key: number | string): number {
    const index = this.size++;
    if (typeof key === 'string') {
      this.texts[index] = key;
      this.byText.set(key, index);
      return index;
    }
    if (!Number.isSafeInteger(key)) {
      throw new RangeError(`puzzle.key gave ${key}, which is neither text nor a safe integer`);
    }
    if (this.size * 2 > this.slots.length) this.grow();
    this.numbers.set(index, key);
    this.slots[this.slotOf(key)] = index + 1;
    return index;
  }

  keyOf(index: number): number | string {
    return this.texts.at(index) ?? this.numbers.get(index);
  }

  private slotOf(key: number): number {
    const { slots, numbers } = this;
    const mask = slots.length - 1;
    let hash = Math.imul(key ^ Math.imul(key / TWO_TO_THE_32, 0x85ebca6b), 0x9e3779b1);
    hash ^= hash >>> 15;
    let slot = hash & mask;
    while (slots[slot] !== 0 && numbers.get(slots[slot] - 1) !== key) slot = (slot + 1) & mask;
    return slot;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    for (const entry of old) {
      if (entry !== 0) this.slots[this.slotOf(this.numbers.get(entry - 1))] = entry;
    }
  }
}
