import { expect, test } from 'vitest';
import nyqist from '../../src/games/nyqist/rules/index.ts';
import { behindScreen, optionsKnownTo } from '../../src/games/nyqist/rules/view.ts';
import { figuresOf } from '../../src/games/nyqist/view/camp/figures.ts';
import { matchOf } from './play.ts';

const damageOf = (options, hero) =>
  new Map(figuresOf(options, options.party.loadouts, hero, false)).get('Damage in 100 beats');

/** The damage by the campaign, by what the master knows, and by the players' stand-ins. */
function damagesAt(level, hero) {
  const { options } = matchOf(level);
  const { enemies, screen } = behindScreen(options.level.enemies);
  const table = matchOf(level, { mode: 'table', screen, 'level.enemies': enemies });
  const told = { ...table.options, screen: [] };
  const known = (seat) => optionsKnownTo(told, table.view(seat).table.sheets);
  return [options, known(0), known(1)].map((one) => damageOf(one, hero));
}

test('the master works damage out from the true sheets', () => {
  expect(damagesAt('gate', 0)).toEqual([105, 105, 125]);
  for (const { id } of nyqist.levels) {
    for (const hero of [0, 1, 2]) {
      const [campaign, master] = damagesAt(id, hero);
      expect(master).toBe(campaign);
    }
  }
});
