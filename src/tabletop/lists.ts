// `splice` makes a list of what it removes, which costs more than the whole of a small move.

export function removeAt(list: number[], place: number): number {
  const item = list[place];
  for (let at = place + 1; at < list.length; at++) list[at - 1] = list[at];
  list.pop();
  return item;
}

export function insertAt(list: number[], place: number, item: number): void {
  let at = list.push(item) - 1;
  for (; at > place; at--) list[at] = list[at - 1];
  list[at] = item;
}

export function insertSorted(list: number[], item: number): void {
  let at = list.push(item) - 1;
  for (; at > 0 && list[at - 1] > item; at--) list[at] = list[at - 1];
  list[at] = item;
}

export function empty(list: unknown[]): void {
  while (list.length > 0) list.pop();
}

export function copiesIn(list: readonly number[], item: number): number {
  let copies = 0;
  for (let at = 0; at < list.length; at++) if (list[at] === item) copies++;
  return copies;
}

export const rising = (a: number, b: number) => a - b;

/** The whole numbers from `from` to `to`, both included. */
export function range(from: number, to: number): number[] {
  const numbers: number[] = [];
  for (let number = from; number <= to; number++) numbers.push(number);
  return numbers;
}

const MOST_SUBSETS = 5000;

/** Every different way to take some of the items, with `least` to `most` of them. Equal items are alike. */
export function subsets<T>(items: readonly T[], least = 0, most = items.length): T[][] {
  let found: T[][] = [[]];
  for (const item of new Set(items)) {
    const copies = items.filter((other) => other === item);
    found = found.flatMap((some) =>
      range(0, Math.min(copies.length, most - some.length)).map((count) => [
        ...some,
        ...copies.slice(0, count),
      ]),
    );
    if (found.length > MOST_SUBSETS) {
      throw new RangeError(`There are over ${MOST_SUBSETS} subsets: choose one item at a time`);
    }
  }
  return found.filter(({ length }) => length >= least);
}
