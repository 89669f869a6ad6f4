import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, parse, relative } from 'node:path';
import { z } from 'zod';
import { InputError, quote } from '../../engine/errors.ts';
import { parseData, parseJson } from '../../engine/parse.ts';
import { decodeText } from '../../engine/text.ts';

const dictionarySchema = z.record(z.string(), z.string());

/** `languages` beside `rules.js`, or `pig.languages` beside `pig.js`. */
export function languageFolder(rules: string): string {
  const { dir, name } = parse(rules);
  return join(dir, name === 'rules' ? 'languages' : `${name}.languages`);
}

function tagOf(path: string): string {
  const name = basename(path).slice(0, -'.json'.length).replaceAll('_', '-');
  if (/^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i.test(name)) {
    return Intl.getCanonicalLocales(name)[0];
  }
  throw new InputError(`${path}: name it after its language, such as fr.json or pt-BR.json.`);
}

const gapsIn = (text: string): string[] => text.match(/\{\w+\}/g) ?? [];

function readDictionary(path: string): Record<string, string> {
  const words = parseData(dictionarySchema, parseJson(decodeText(readFileSync(path)), path), path);
  for (const [english, translation] of Object.entries(words)) {
    const stray = gapsIn(translation).find((gap) => !english.includes(gap) && gap !== '{count}');
    if (stray) {
      throw new InputError(`${path}: ${quote(english)} has no ${stray}, but its translation does.`);
    }
  }
  return words;
}

/** An author's translations, checked, each under a name that changes with its content. */
export function readLanguages(rules: string) {
  const folder = languageFolder(rules);
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  const paths = names
    .filter((name) => /^[^.].*\.json$/i.test(name))
    .map((name) => relative('', join(folder, name)));
  return paths.map((path) => {
    const tag = tagOf(path);
    const twin = paths.find((other) => other !== path && tagOf(other) === tag);
    if (twin) throw new InputError(`${path} and ${twin} are the same language. Keep one.`);
    const content = JSON.stringify(readDictionary(path));
    const hash = createHash('sha256').update(content).digest('hex').slice(0, 8);
    return { tag, name: `${tag}-${hash}.json`, content };
  });
}
