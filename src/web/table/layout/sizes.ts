// How large the cards are in each part of the table.
import type { Detail } from './screen.ts';

/** How wide a card is in each area, against one in the middle; and the limits of that in pixels. */
const SIZES = {
  shared: { scale: 1, least: 48, most: 148 },
  hand: { scale: 1.1, least: 66, most: 150 },
  own: { scale: 0.52, least: 24, most: 100 },
  rival: { scale: 0.4, least: 17, most: 70 },
} as const;

type Region = keyof typeof SIZES;
export type Units = Record<Region, number>;

export const BRIEF_UNIT = 18;

export const largestIn = (region: Region | Detail) =>
  region === 'brief' || region === 'bare' ? BRIEF_UNIT : SIZES[region].most;

const GROWTH = { hand: 1.1, own: 1.5, rival: 1.3 };

/** All areas grow together, and then each takes what is left, the most important first. */
export function grow(fits: (units: Units) => boolean, width: number): Units {
  const most = (region: Region) =>
    Math.min(SIZES[region].most, (width / 3.9) * SIZES[region].scale);
  const at = (unit: number): Units => {
    const of = (region: Region) =>
      Math.max(SIZES[region].least, Math.min(most(region), unit * SIZES[region].scale));
    return { shared: of('shared'), hand: of('hand'), own: of('own'), rival: of('rival') };
  };
  let unit: number = SIZES.shared.most;
  while (unit > SIZES.shared.least && !fits(at(unit))) unit -= 2;
  const units = at(unit);
  for (const region of ['hand', 'own', 'rival'] as const) {
    const limit = Math.min(most(region), units[region] * GROWTH[region]);
    while (units[region] < limit && fits({ ...units, [region]: units[region] + 2 }))
      units[region] += 2;
  }
  return units;
}
