import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sameData } from '../../engine/json.ts';
import { DataTable } from './data-table.ts';

test('equal data has one number, other data has another, and all of it comes back', () => {
  const data = fc.jsonValue({ maxDepth: 3 }).map((value) => JSON.parse(JSON.stringify(value)));
  const agrees = (values) => {
    const table = new DataTable({ bytes: 0 });
    const numbers = values.map((value) => table.add(value));
    values.forEach((value, at) => {
      expect(numbers[at]).toBe(numbers[values.findIndex((other) => sameData(other, value))]);
      expect(sameData(table.at(numbers[at]), value)).toBe(true);
      expect(table.find(value)).toBe(numbers[at]);
    });
  };
  fc.assert(fc.property(fc.array(data, { maxLength: 30 }), agrees), { seed: 1 });
});

test('the order of keys does not count, beyond the texts and shapes that it can number', () => {
  const table = new DataTable({ bytes: 0 });
  for (let at = 0; at < 5000; at++) table.add({ [`key ${at}`]: `text ${at}`, last: -at });
  expect(table.find({ last: -4999, 'key 4999': 'text 4999' })).toBe(4999);
  expect(table.at(4999)).toEqual({ 'key 4999': 'text 4999', last: -4999 });
});

test('a Map is refused, since all Maps would look alike', () => {
  expect(() => new DataTable({ bytes: 0 }).add({ seen: new Map([[1, 2]]) })).toThrow(
    'not plain data',
  );
});
