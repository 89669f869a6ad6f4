// The same metrics for people's games as a bot run has.
import type { Game } from '../../engine/game.ts';
import type { Result } from '../result.ts';
import { observeStatistics, scaleOf } from '../statistics/metrics.ts';
import { Moments, type Estimate } from '../statistics/moments.ts';
import { inGames } from '../studies/pairs.ts';
import type { Playtest } from './playtest.ts';
import { sheetOutline } from './playtest-sheet.ts';

/** One metric for people, and for bots if they have it too. Counts are of games. */
export interface Row {
  readonly key: string;
  readonly label: string;
  readonly people: Estimate;
  readonly bots?: Estimate;
}

export function rowsOf(game: Game, finished: readonly Playtest[], bots: Result | undefined): Row[] {
  const { definitions, sides } = sheetOutline(game);
  const measured = new Map<string, { label: string; moments: Moments }>();
  const momentsOf = (key: string, label: string) => {
    const entry = measured.get(key) ?? { label, moments: new Moments() };
    measured.set(key, entry);
    return entry.moments;
  };
  const endingOf = (reason: string) => momentsOf(`reasons.${reason}`, `Ends by ${reason}`);
  // A sheet's reasons are read in lower case, which the rules' own may not be.
  const spellings = new Map(
    Object.keys(bots?.reasons ?? {}).map((one) => [one.toLowerCase(), one]),
  );
  const ended = finished.filter(({ reason }) => reason).length;
  if (ended > 0) spellings.forEach(endingOf);

  for (const [index, { reason, length, seats }] of finished.entries()) {
    const observe = (key: string, label: string, value: number) =>
      momentsOf(key, label).add(value, index);
    if (reason) endingOf(spellings.get(reason) ?? reason).add(1);
    if (length !== undefined) observe('length', 'Moves', length);
    for (const [seat, { human, side, score, statistics }] of seats.entries()) {
      if (!human) continue;
      if (score !== undefined) observe(`seats.${seat}.score`, `Seat ${seat} score`, score);
      if (score !== undefined && side) observe(`sides.${side}.score`, `${side} score`, score);
      for (const other of side ? sides : [])
        observe(`chosen.${other}`, other, Number(other === side));
      observeStatistics(definitions, statistics, undefined, (key, value) => {
        const name = key.slice(key.indexOf('.') + 1);
        const shown = key.startsWith('used.') || definitions[name]?.kind !== 'use';
        if (shown) observe(key, definitions[name]?.label ?? name, value);
      });
    }
  }
  return [...measured]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, { label, moments }]) => {
      const whole = key.startsWith('reasons.') ? moments.paddedTo(ended) : moments;
      const people = { ...whole.estimate(scaleOf(key)), count: whole.games };
      return { key, label, people, bots: bots && inGames(bots, key) };
    });
}
