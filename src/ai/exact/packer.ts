import { Fault } from '../../engine/fault.ts';
import { isList, isRecord } from '../../engine/json.ts';

// A byte below NULL is that whole number. The others say what follows.
const NULL = 192;
const TRUE = 193;
const FALSE = 194;
const POSITIVE = 195;
const NEGATIVE = 196;
const FRACTION = 197;
const WORD = 198;
const TEXT = 199;
const SHAPED = 200;
const RECORD = 201;
const LIST = 202;
const SHORT_LIST = 203;
const COMMON_WORD = 224;

/** So many texts, and so many sets of keys, get a number. Later ones are spelt out. */
const MOST_NUMBERED = 4096;
const FLOAT = new Float64Array(1);
const FLOAT_BYTES = new Uint8Array(FLOAT.buffer);

/** A set of keys, in the order in which it was first met. */
interface Shape {
  readonly number: number;
  readonly keys: readonly string[];
  /** A record with these keys, which is quicker to copy than to build. */
  readonly blank: Readonly<Record<string, unknown>>;
}

/**
 * Writes plain data as bytes, about one for each number, and reads it back. Equal data gives equal
 * bytes, whatever the order of its keys, and no data's bytes begin with another's.
 */
export class Packer {
  /** The bytes, four at a time. */
  words = new Int32Array(64);
  private bytes = new Uint8Array(this.words.buffer);
  private at = 0;
  private readonly texts: string[] = [];
  private readonly textNumbers = new Map<string, number>();
  private readonly shapes: Shape[] = [];
  private readonly shapesByKeys = new Map<string, Shape>();
  /** The shape that the first, second… record had last time, which it will nearly always have again. */
  private readonly expected: (Shape | undefined)[] = [];
  private records = 0;

  /** Fills `words`, and returns how many it took. */
  pack(value: unknown): number {
    this.records = 0;
    for (;;) {
      this.at = 0;
      this.write(value);
      while (this.at & 3) this.bytes[this.at++] = 0;
      // A typed array drops what is written past its end, so room is checked only here.
      if (this.at <= this.bytes.length) return this.at >> 2;
      this.makeRoom(this.at >> 2);
    }
  }

  makeRoom(words: number): void {
    if (words <= this.words.length) return;
    this.words = new Int32Array(2 * words);
    this.bytes = new Uint8Array(this.words.buffer);
  }

  /** A new copy of the data that `words` holds. */
  unpack(): unknown {
    this.at = 0;
    return this.read();
  }

  private write(value: unknown): void {
    if (typeof value === 'number') this.writeNumber(value);
    else if (typeof value === 'string') this.writeText(value);
    else if (typeof value === 'boolean') this.bytes[this.at++] = value ? TRUE : FALSE;
    else if (value === null || value === undefined) this.bytes[this.at++] = NULL;
    else if (isList(value)) this.writeList(value);
    else if (isRecord(value)) this.writeRecord(value);
    else throw notPlain();
  }

  private writeNumber(value: number): void {
    if ((value | 0) === value) {
      if (value >= 0 && value < NULL) this.bytes[this.at++] = value;
      else this.writeCount(value < 0 ? NEGATIVE : POSITIVE, value < 0 ? ~value : value);
      return;
    }
    FLOAT[0] = value;
    this.bytes[this.at++] = FRACTION;
    for (let index = 0; index < 8; index++) this.bytes[this.at++] = FLOAT_BYTES[index];
  }

  private writeCount(tag: number, count: number): void {
    this.bytes[this.at++] = tag;
    for (; count > 127; count >>>= 7) this.bytes[this.at++] = count | 128;
    this.bytes[this.at++] = count;
  }

  private writeText(text: string): void {
    let number = this.textNumbers.get(text);
    if (number === undefined && this.texts.length < MOST_NUMBERED) {
      this.textNumbers.set(text, (number = this.texts.push(text) - 1));
    }
    if (number === undefined) {
      this.writeCount(TEXT, text.length);
      for (let index = 0; index < text.length; index++) this.writeNumber(text.charCodeAt(index));
    } else if (COMMON_WORD + number < 256) this.bytes[this.at++] = COMMON_WORD + number;
    else this.writeCount(WORD, number);
  }

  private writeList(list: readonly unknown[]): void {
    const { length } = list;
    const { bytes } = this;
    if (SHORT_LIST + length < COMMON_WORD) bytes[this.at++] = SHORT_LIST + length;
    else this.writeCount(LIST, length);
    let { at } = this;
    for (let index = 0; index < length; index++) {
      const item = list[index];
      if (typeof item === 'number' && (item & 127) === item) bytes[at++] = item;
      else if (item === null) bytes[at++] = NULL;
      else {
        this.at = at;
        this.write(item);
        at = this.at;
      }
    }
    this.at = at;
  }

  private writeRecord(record: Record<string, unknown>): void {
    const place = this.records++;
    const start = this.at;
    const expected = this.expected[place];
    if (expected && this.writeAs(expected, record)) return;
    this.at = start;
    this.records = place + 1;
    if (Object.prototype.toString.call(record) !== '[object Object]') throw notPlain();
    const keys = Object.keys(record).filter((key) => record[key] !== undefined);
    const shape = this.shapeOf(keys);
    if (shape) {
      // A Map has no keys either, so an empty record is always looked at.
      this.expected[place] = keys.length > 0 ? shape : undefined;
      this.writeCount(SHAPED, shape.number);
      for (const key of shape.keys) this.write(record[key]);
      return;
    }
    this.writeCount(RECORD, keys.length);
    for (const key of keys.sort()) {
      this.writeText(key);
      this.write(record[key]);
    }
  }

  /** Returns whether the record had just these keys, in this order. */
  private writeAs({ number, keys }: Shape, record: Record<string, unknown>): boolean {
    this.writeCount(SHAPED, number);
    let count = 0;
    for (const key in record) {
      const value = record[key];
      if (value === undefined) continue;
      if (key !== keys[count++]) return false;
      this.write(value);
    }
    return count === keys.length;
  }

  private shapeOf(keys: readonly string[]): Shape | undefined {
    const name = JSON.stringify(keys.toSorted());
    const known = this.shapesByKeys.get(name);
    if (known || this.shapes.length >= MOST_NUMBERED) return known;
    const blank = Object.fromEntries(keys.map((key) => [key, null]));
    const shape = { number: this.shapes.length, keys, blank };
    this.shapes.push(shape);
    this.shapesByKeys.set(name, shape);
    return shape;
  }

  private read(): unknown {
    const tag = this.bytes[this.at++];
    if (tag < NULL) return tag;
    if (tag >= COMMON_WORD) return this.texts[tag - COMMON_WORD];
    if (tag >= LIST) return this.readList(tag === LIST ? this.readCount() : tag - SHORT_LIST);
    if (tag <= FALSE) return tag === NULL ? null : tag === TRUE;
    if (tag === FRACTION) {
      for (let index = 0; index < 8; index++) FLOAT_BYTES[index] = this.bytes[this.at++];
      return FLOAT[0];
    }
    const count = this.readCount();
    if (tag === SHAPED) {
      const { keys, blank } = this.shapes[count];
      const record = { ...blank };
      for (const key of keys) record[key] = this.read();
      return record;
    }
    if (tag === WORD) return this.texts[count];
    if (tag === TEXT)
      return this.readList(count).reduce(
        (text: string, code) => text + String.fromCharCode(Number(code)),
        '',
      );
    if (tag === RECORD)
      return Object.fromEntries(
        Array.from({ length: count }, () => [String(this.read()), this.read()]),
      );
    return tag === POSITIVE ? count : ~count;
  }

  private readList(length: number): unknown[] {
    const list: unknown[] = [];
    for (let index = 0; index < length; index++) list.push(this.read());
    return list;
  }

  private readCount(): number {
    let count = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes[this.at++];
      count |= (byte & 127) << shift;
      if (byte < 128) return count;
    }
  }
}

const notPlain = () =>
  new Fault('state', 'A state, view or move holds something that is not plain data, such as a Map');
