import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { cards } from '../src/catalogue/arcade.ts';
import { readLanguages } from '../src/cli/site/languages.ts';
import { messageOf, unknownName } from '../src/engine/errors.ts';
import { parseData, parseFormat } from '../src/engine/parse.ts';
import { bestLanguage } from '../src/ui/language/languages.ts';
import { addWords } from '../src/ui/language/library.ts';
import { inWords } from '../src/ui/language/messages.ts';
import { SINGULARS } from '../src/ui/language/singulars.ts';
import { showLanguage, t } from '../src/ui/language/words.ts';
import german from '../src/web/language/de.json' with { type: 'json' };
import { bareTextsIn, keysIn, literalsIn, skeletonOf, sourcesIn } from './source-texts.ts';

const arcade = sourcesIn('src/ui', 'src/web');
const baseOf = (key: string) => key.replace(/_[a-z]+$/, '');
const gapsIn = (text: string) => [...new Set(text.match(/\{\w+\}/g))].sort();

const singularBefore = t('{count} moves', { count: 1 });
addWords('de', german);
afterEach(() => showLanguage('en'));

describe('the German dictionary', () => {
  test('has every text of the arcade and of its cards, with its singular', () => {
    const onCards = cards.flatMap(({ tagline, tags, pages = {} }) => [
      tagline,
      ...tags,
      ...Object.values(pages).map(({ title }) => title),
    ]);
    const wanted = [...keysIn(arcade), ...onCards, ...Object.keys(SINGULARS)];
    expect(wanted.length).toBeGreaterThan(400);
    expect(wanted.filter((key) => !Object.hasOwn(german, key))).toEqual([]);
  });

  test('has every sentence with which a match on the server refuses a player', () => {
    const known = Object.keys(german).map(skeletonOf);
    const said = literalsIn(sourcesIn('src/server/match')).filter((text) =>
      /^[A-Z].* .*\.$/.test(text),
    );
    expect(said.length).toBeGreaterThan(20);
    expect(said.filter((text) => !known.includes(text))).toEqual([]);
  });

  test('has the same gaps as the English', () => {
    for (const [key, text] of Object.entries(german)) {
      expect([key, gapsIn(text)]).toEqual([key, gapsIn(key.endsWith('_one') ? baseOf(key) : key)]);
    }
  });

  test('has nothing that the source no longer says', () => {
    const said = new Set(
      literalsIn([...arcade, ...sourcesIn('src/catalogue', 'src/engine', 'src/server')]),
    );
    // These are put together from parts, or are the browser's or Zod's.
    const isAssembled =
      /^(Easy|Hard|Bad \w+: .*|.*_key|\{place\}: (expected|Too|Unrec).*|\w+ to (be|have))$/;
    const keys = Object.keys(german).filter((key) => !isAssembled.test(key));
    expect(keys.filter((key) => !said.has(skeletonOf(baseOf(key))))).toEqual([]);
  });

  test('is not bypassed by any markup', () => {
    expect(bareTextsIn(arcade)).toEqual(['ABCD-EFGH', 'SIL Open Font License 1.1']);
  });
});

test('a text takes its plural, its meaning and its numbers from the language', () => {
  const sample = () => [
    t('{count} moves', { count: 1 }),
    t('{count} moves', { count: 1200 }),
    t('Play', { context: 'replay' }),
    t('Keep {value}', { value: 0.125 }),
    t({ en: 'Cat', de: 'Katze' }),
    t({ en: 'Dog', de: '' }),
  ];
  expect(singularBefore).toBe('1 move');
  expect(sample()).toEqual(['1 move', '1200 moves', 'Play', 'Keep 0.125', 'Cat', 'Dog']);
  showLanguage('de');
  expect(sample()).toEqual(['1 Zug', '1200 Züge', 'Abspielen', '0,125 behalten', 'Katze', 'Dog']);
});

test.each([
  'constructor',
  '__proto__',
  'a.b:c',
  '$t(Play)',
  '$& <b>',
  '{title}',
  '{toString}',
  '{ }',
  '',
])('a person’s text stays as it is: %s', (text) => {
  showLanguage('de');
  expect(t(text)).toBe(text);
  expect(inWords(text)).toBe(text);
  expect(t('Play {title}', { title: text })).toBe(`${text} spielen`);
  expect(t('Keep {value} as {field}', { value: '{field}', field: text })).toBe(
    `{field} für ${text} behalten`,
  );
});

test('the engine’s messages are translated, and the names in them are not', () => {
  const refusal = (act: () => unknown) => {
    try {
      return String(act());
    } catch (error) {
      return inWords(messageOf(error));
    }
  };
  const schema = z.object({ seats: z.int().min(1) });
  showLanguage('de');
  expect(refusal(() => parseFormat(schema, 'x', 1, ' ', 'Play'))).toBe('Play: Die Datei ist leer.');
  expect(refusal(() => parseData(schema, {}, 'a.json'))).toBe(
    'a.json: seats: Hier fehlt ein Wert (number).',
  );
  expect(refusal(() => parseData(schema, { seats: 0 }, 'a.json'))).toBe(
    'a.json: seats: zu klein (Wert mindestens 1).',
  );
  expect(inWords(unknownName('game', 'Menu', ['pig']).message)).toBe(
    'Unbekannt: Spiel "Menu". Möglich sind: pig.',
  );
  expect(inWords('The fox: it would eat the hen.')).toBe('The fox: it would eat the hen.');
});

test.each([
  [['de-AT', 'en'], 'de'],
  [['fr', 'de'], 'de'],
  [['en-GB', 'de'], 'en'],
  [['pt-PT'], 'pt-BR'],
  [['ja'], 'en'],
])('a browser that asks for %j gets %s', (wishes, tag) => {
  expect(bestLanguage(wishes, ['en', 'de', 'pt-BR'])).toBe(tag);
});

describe('an author’s languages', () => {
  function read(files: Record<string, string | Uint8Array>) {
    const folder = mkdtempSync(join(tmpdir(), 'playbench-languages-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    mkdirSync(join(folder, 'languages'));
    for (const [name, content] of Object.entries(files))
      writeFileSync(join(folder, 'languages', name), content);
    return readLanguages(join(folder, 'rules.js'));
  }

  test('are read as people save them, and the arcade’s own file will do as a start', () => {
    const found = read({
      'pt_br.json': Buffer.from('{"Rules": "Instruções"}', 'latin1'),
      'nl.json': readFileSync('src/web/language/de.json'),
      'notes.txt': 'to do',
    });
    expect(found.map(({ tag }) => tag)).toEqual(['nl', 'pt-BR']);
    expect(JSON.parse(found[1].content)).toEqual({ Rules: 'Instruções' });
  });

  test.each([
    [{ 'french.json': '{}' }, 'french.json: name it after its language'],
    [{ 'fr.json': '{"Play": "Jouer",}' }, 'fr.json: not valid JSON'],
    [{ 'fr.json': '{"menu": {"Play": "Jouer"}}' }, 'fr.json: menu: expected string'],
    [{ 'fr.json': '{"Play {title}": "Jouer à {titre}"}' }, 'has no {titre}, but its translation'],
    [{ 'pt-BR.json': '{}', 'pt_BR.json': '{}' }, 'are the same language'],
  ])('are refused with the cause: %j', (files, message) => {
    expect(() => read(files)).toThrow(message);
  });
});
