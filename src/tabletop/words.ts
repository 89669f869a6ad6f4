import type { Seat } from '../engine/rules.ts';

export const seatText = (seat: Seat) => `Seat ${seat}`;
export const spaced = (name: string) => name.replaceAll('-', ' ');
export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const withArticle = (noun: string) => `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;

/** "the market", or "Seat 1's hand". */
export function partText(name: string, seat: Seat | undefined): string {
  return `${seat === undefined ? 'the' : `${seatText(seat)}'s`} ${spaced(name)}`;
}

export function listText(items: readonly string[], last = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

/** `pass-left` is "passes left". */
export function doesText(action: string): string {
  const [verb, ...rest] = action.split('-');
  const does = /(s|sh|ch|x|z|o)$/.test(verb)
    ? `${verb}es`
    : `${verb.replace(/([^aeiou])y$/, '$1ie')}s`;
  return [does, ...rest].join(' ');
}
