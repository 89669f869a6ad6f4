import { isList, isRecord } from '../engine/json.ts';

interface Branch<T> {
  next: Map<unknown, Branch<T>> | undefined;
  made: T | undefined;
}

const [LIST, RECORD, END] = [Symbol('list'), Symbol('record'), Symbol('end')];

/** Makes one `T` for each distinct piece of plain data, and finds it again without building a key. */
export class Interner<T> {
  size = 0;
  private readonly root: Branch<T> = { next: undefined, made: undefined };

  constructor(private readonly make: (value: unknown) => T) {}

  of(value: unknown): T {
    const branch = typeof value === 'object' ? walk(this.root, value) : follow(this.root, value);
    if (branch.made !== undefined) return branch.made;
    this.size++;
    return (branch.made = this.make(value));
  }

  clear(): void {
    this.root.next = undefined;
    this.size = 0;
  }
}

function walk<T>(from: Branch<T>, value: unknown): Branch<T> {
  if (isList(value)) {
    let branch = follow(from, LIST);
    for (const item of value) branch = walk(branch, item);
    return follow(branch, END);
  }
  if (!isRecord(value)) return follow(from, value);
  let branch = follow(from, RECORD);
  for (const key in value) branch = walk(follow(branch, key), value[key]);
  return follow(branch, END);
}

function follow<T>(from: Branch<T>, key: unknown): Branch<T> {
  from.next ??= new Map();
  let branch = from.next.get(key);
  if (!branch) from.next.set(key, (branch = { next: undefined, made: undefined }));
  return branch;
}
