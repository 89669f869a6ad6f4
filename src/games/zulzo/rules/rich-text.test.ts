import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseRichText, plainText, tagged } from './rich-text.ts';

test('tags nest, and the text between them is kept', () => {
  expect(parseRichText('It <lie>is <hue>red</hue></lie>, or <doubt>not</doubt>')).toEqual([
    { text: 'It ', tags: [] },
    { text: 'is ', tags: ['lie'] },
    { text: 'red', tags: ['lie', 'hue'] },
    { text: ', or ', tags: [] },
    { text: 'not', tags: ['doubt'] },
  ]);
});

test.each([
  '<img src=x onerror=alert(1)>',
  '<lie>open',
  'shut</lie>',
  '<lie>a</hue>',
  '1 < 2 &amp;',
])('%s is plain text', (text) => expect(parseRichText(text)).toEqual([{ text, tags: [] }]));

test('any text survives being tagged', () => {
  fc.assert(
    fc.property(fc.string(), (text) => plainText(tagged('lie', text)) === text),
    { seed: 1 },
  );
});
