import { isList, isRecord } from '../../../engine/json.ts';
import type { Shape } from '../layout.ts';
import { leavesOf } from '../things.ts';
import { childName } from '../view-reader.ts';

const LONGEST_TUPLE = 64;
const MOST_SHAPES = 500;

/** Finds the lists that have an entry for each seat, those whose places matter, and seats' numbers. */
export function findShapes(views: readonly unknown[], seats: number, board?: string) {
  const shapes = new Map<string, Shape>();
  const visit = (name: string, all: readonly unknown[]): void => {
    const values = all.filter((value) => value !== null && value !== undefined);
    if (values.length === 0 || shapes.size >= MOST_SHAPES) return;
    if (name === board) return void shapes.set(name, 'board');
    const records = values.filter(isRecord);
    for (const key of new Set(records.flatMap((record) => Object.keys(record)))) {
      const members = records.map((record) => record[key]);
      visit(childName(name, key), members);
    }
    const isSeat = (value: unknown) =>
      Number.isInteger(value) && Number(value) >= -1 && Number(value) < seats;
    if (seats > 1 && values.every(isSeat) && new Set(values).size > 1) shapes.set(name, 'seat');
    const lists = values.filter(isList);
    const length = lists.at(0)?.length;
    if (!length || lists.some((list) => list.length !== length)) return;
    // Partners sit apart, so a pair of numbers among four or more seats is taken to be the teams'.
    const isTeams =
      length === 2 && seats % 2 === 0 && lists[0].every((entry) => typeof entry === 'number');
    if ((length === seats && seats > 1) || isTeams) {
      shapes.set(name, 'one-for-each-seat');
      const entries = lists.flat();
      for (let turn = 0; turn < seats; turn++) visit(childName(name, `@${turn}`), entries);
    } else if (length <= LONGEST_TUPLE && placesMatter(lists)) {
      shapes.set(name, 'tuple');
      for (let index = 0; index < length; index++) {
        const entries = lists.map((list) => list[index]);
        visit(childName(name, index), entries);
      }
    }
  };
  visit('', views);
  return shapes;
}

/** Many different words, as in a row of cards for sale, make a bag however constant its length. */
function placesMatter(lists: readonly (readonly unknown[])[]): boolean {
  const some = lists.filter((_, index) => index % 10 === 0);
  const wordsAt = (index: number) =>
    new Set(
      some.flatMap((list) =>
        leavesOf(list[index]).flatMap(({ value }) => (typeof value === 'string' ? value : [])),
      ),
    );
  return wordsAt(0).size <= 4 && wordsAt(lists[0].length - 1).size <= 4;
}
