import { Column, type Meter } from './column.ts';
import { Packer } from './packer.ts';

const NUMBER_BITS = 26;
const NUMBER_MASK = (1 << NUMBER_BITS) - 1;
/** A slot has room for no higher number. */
export const MOST_ENTRIES = NUMBER_MASK - 1;

/**
 * Numbers pieces of plain data from 0, in the order in which they are first added. It keeps each
 * whole, packed, so two that differ are never taken for one.
 */
export class DataTable {
  size = 0;
  private readonly packer = new Packer();
  private readonly words: Column;
  /** Where each entry's words begin, and after the last where they end. */
  private readonly starts: Column;
  /** An entry's number plus 1, under the top bits of its hash, or 0 if the slot is free. */
  private slots = new Int32Array(256);

  constructor(private readonly meter: Meter) {
    this.words = new Column(Int32Array, meter);
    this.starts = new Column(Int32Array, meter);
  }

  /** Its number, which is `size - 1` if it is new. */
  add(value: unknown): number {
    const length = this.packer.pack(value);
    const hash = this.hashOf(length);
    const slot = this.slotOf(hash, length);
    if (this.slots[slot] !== 0) return (this.slots[slot] & NUMBER_MASK) - 1;
    if (this.size >= MOST_ENTRIES) throw new RangeError('The table is full.');
    const { words } = this.packer;
    for (let index = 0; index < length; index++) this.words.push(words[index]);
    this.starts.set(++this.size, this.words.length);
    this.slots[slot] = (hash & ~NUMBER_MASK) | this.size;
    if (this.size * 3 > this.slots.length * 2) this.grow();
    return this.size - 1;
  }

  /** -1 for data that was never added. */
  find(value: unknown): number {
    const length = this.packer.pack(value);
    return (this.slots[this.slotOf(this.hashOf(length), length)] & NUMBER_MASK) - 1;
  }

  /** A new copy of an entry. */
  at(number: number): unknown {
    this.load(number);
    return this.packer.unpack();
  }

  private load(number: number): number {
    const start = this.starts.get(number);
    const length = this.starts.get(number + 1) - start;
    this.packer.makeRoom(length);
    const { words } = this.packer;
    for (let index = 0; index < length; index++) words[index] = this.words.get(start + index);
    return length;
  }

  private hashOf(length: number): number {
    const { words } = this.packer;
    let hash = length;
    for (let index = 0; index < length; index++) {
      hash = Math.imul(hash ^ words[index], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    hash = Math.imul(hash, 0x85ebca6b);
    return hash ^ (hash >>> 13);
  }

  /** The slot that holds what the packer holds, or the free one where it belongs. */
  private slotOf(hash: number, length: number): number {
    const { slots } = this;
    const { words } = this.packer;
    const mask = slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const entry = slots[slot];
      if (entry === 0) return slot;
      if ((entry ^ hash) & ~NUMBER_MASK) continue;
      const start = this.starts.get((entry & NUMBER_MASK) - 1);
      let same = 0;
      while (same < length && this.words.get(start + same) === words[same]) same++;
      if (same === length) return slot;
    }
  }

  private grow(): void {
    this.meter.bytes += this.slots.byteLength;
    const slots = (this.slots = new Int32Array(this.slots.length * 2));
    const mask = slots.length - 1;
    for (let number = 0; number < this.size; number++) {
      const hash = this.hashOf(this.load(number));
      let slot = hash & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = (hash & ~NUMBER_MASK) | (number + 1);
    }
  }
}
