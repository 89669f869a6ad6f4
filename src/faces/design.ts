// All that decides how one piece looks, once its columns have been read.
import { digest } from '../engine/digest.ts';
import type { CardFields } from '../tabletop/look.ts';
import { PALETTE, parseColour } from './colour.ts';
import { withoutMarks } from './fit.ts';
import type { FindIcon } from './icons/find.ts';
import type { IconShape } from './icons/shape.ts';

export interface Stat {
  readonly word: string;
  /** Empty for something that a card simply has. */
  readonly amount: string;
}

export interface Design extends Omit<CardFields, 'stats'> {
  readonly colour: string;
  readonly stats: readonly Stat[];
  readonly emblem: IconShape | undefined;
  /** Where its picture can be fetched. */
  readonly href?: string;
}

export const colourOfName = (name: string) => PALETTE[(digest(name) >>> 0) % PALETTE.length];

export const isGiven = <Value>(value: Value | undefined): value is Value =>
  value !== undefined && value !== '';

export function designOf(fields: CardFields, icon: FindIcon, href?: string): Design {
  const { name, suit, type } = fields;
  const stats = Object.entries(fields.stats ?? {}).flatMap(([word, amount]) =>
    amount ? [{ word, amount: amount === true ? '' : String(amount).replace(/^-/, '−') }] : [],
  );
  // The last word of an English name is most often what the thing is.
  const words = [fields.icon, name, ...name.split(/[^\p{L}]+/u).reverse(), suit, type];
  const emblem = words.filter(isGiven).map(icon).find(isGiven);
  const colour =
    parseColour(fields.colour ?? '') ?? (isGiven(suit) ? icon(suit)?.colour : undefined);
  return { ...fields, stats, emblem, href, colour: colour ?? colourOfName(suit ?? type ?? name) };
}

/** Its stats, with its points first. */
export const amountsOf = ({ points, stats }: Design): readonly Stat[] =>
  isGiven(points) ? [{ word: 'points', amount: String(points) }, ...stats] : stats;

export function spokenOf(design: Design): string {
  const { name, cost, suit, rank, type, text } = design;
  const unsaid = [type, suit, rank].filter(isGiven).map(String);
  const kind = unsaid.filter((word) => !name.toLowerCase().includes(word.toLowerCase())).join(' ');
  const head = [name, kind, isGiven(cost) ? `cost ${cost}` : ''].filter(Boolean).join(', ');
  const words = withoutMarks(text ?? '');
  const isSaid = ({ word, amount }: Stat) =>
    words.toLowerCase().includes(`${amount} ${word.toLowerCase().replace(/s$/, '')}`.trim());
  const amounts = amountsOf(design)
    .filter((stat) => !isSaid(stat))
    .map(({ word, amount }) => `${word} ${amount}`.trim());
  return [head, words.replace(/\.$/, ''), amounts.join(', ')].filter(Boolean).join('. ');
}
