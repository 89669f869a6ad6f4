// Rules speak of "Seat 0". Players are told of people.
import type { Player } from '../../ui/index.ts';

const SEAT = /\b[Ss]eat (\d+)('s)?(?: ([a-z]+)\b)?/g;
const IRREGULAR = new Map([
  ['is', 'are'],
  ['was', 'were'],
  ['has', 'have'],
  ['does', 'do'],
  ['goes', 'go'],
]);

export interface Phrase {
  readonly text: string;
  /** Set where the text names a player. */
  readonly seat?: number;
}

/** "buys" as "buy", or `undefined` for a word that is no such form. */
function secondPerson(verb: string): string | undefined {
  if (IRREGULAR.has(verb)) return IRREGULAR.get(verb);
  if (!/[^su]s$/.test(verb)) return undefined;
  return verb.replace(/(?<=\w\w)ies$/, 'y').replace(/(?<=ss|sh|ch|x|zz|o)es$|s$/, '');
}

export function phrasesOf(sentence: string, players: readonly Player[]): Phrase[] {
  const phrases: Phrase[] = [];
  let done = 0;
  for (const match of sentence.matchAll(SEAT)) {
    const [whole, number, owns = '', next = ''] = match;
    const seat = Number(number);
    const player = players.at(seat);
    if (!player) continue;
    const before = sentence.slice(0, match.index);
    const rest = sentence.slice(match.index + whole.length);
    const [name, word] = player.you
      ? (asYou(before, owns, next, rest) ?? [player.name + owns, next])
      : [player.name + owns, next];
    phrases.push(
      { text: sentence.slice(done, match.index) },
      { text: name, seat },
      { text: word && ` ${word}` },
    );
    done = match.index + whole.length;
  }
  return [...phrases, { text: sentence.slice(done) }].filter(({ text }) => text !== '');
}

/** Only where it is sure to make good English. Elsewhere the player's name stands. */
function asYou(
  before: string,
  owns: string,
  next: string,
  rest: string,
): [string, string] | undefined {
  const you = /(^|[.!?] )$/.test(before) ? 'You' : 'you';
  if (owns) return [`${you}r`, next];
  if (!/(^|[.!?:] )$/.test(before))
    return ['', 'and', 'or'].includes(next) ? [you, next] : undefined;
  const verb = secondPerson(next);
  return verb === undefined || /\b(and|but|then) \w+s\b/.test(rest) ? undefined : [you, verb];
}

export function inPeople(sentence: string, players: readonly Player[]): string {
  return phrasesOf(sentence, players)
    .map(({ text }) => text)
    .join('');
}

/** A line that only gives a counter's new value. */
export const isTally = (sentence: string) => /: -?[\d.]+ \([+-][\d.]+\)\.$/.test(sentence);

export const isRoundStart = (sentence: string) => /^Round \d+ begins/.test(sentence);

/** What last happened. A new round would hide the move that ended the old one, and the table shows its number anyway. */
export const newsOf = (sentences: readonly string[]) =>
  sentences.findLast((text) => !isTally(text) && !isRoundStart(text));
