// Whether `review` finds planted flaws, and leaves their sound twins alone. `SEEDS` and `BUDGET` make it shorter or longer.
import { pathToFileURL } from 'node:url';
import { loadGame } from '../bench/parts/built.ts';
import { verdict } from '../bench/parts/measure.ts';
import { claimsOf, PLANTED, SOUND } from '../tests/games/planted/cases.ts';
import { lab, pool } from './parts/lab.ts';

/** One kind of flaw, or one sound game. */
const { ONLY } = process.env;
const SEEDS = Number(process.env.SEEDS ?? 10);
/** These games are tiny, so a thirtieth of the usual budget is the harder test. */
const BUDGET = Number(process.env.BUDGET ?? 10);

async function claimsBySeed(name: string, options: object): Promise<string[][]> {
  const location = pathToFileURL(`tests/games/planted/${name}.js`).href;
  const game = await loadGame(location);
  const claims: string[][] = [];
  for (let seed = 1; seed <= SEEDS; seed++) {
    const settings = { options, location, seed: `evidence-${seed}`, budget: BUDGET };
    claims.push(claimsOf(await lab.review(game, settings, { pool })));
  }
  return claims;
}

const othersIn = (claims: string[][], kind?: string) => {
  const others = new Set(claims.flat().filter((claim) => claim !== kind));
  return others.size > 0 ? `, with ${[...others].join(', ')}` : '';
};

for (const { flaw, kind, game, options } of PLANTED.filter(({ kind }) => (ONLY ?? kind) === kind)) {
  const claims = await claimsBySeed(game, options);
  const found = claims.filter((all) => all.includes(kind)).length;
  verdict(
    flaw,
    `found in ${found} of ${SEEDS}${othersIn(claims, kind)}`,
    '9 of 10',
    found >= 0.9 * SEEDS,
  );
}
for (const game of SOUND.filter((name) => (ONLY ?? name) === name)) {
  const claims = await claimsBySeed(game, {});
  const blamed = claims.filter((all) => all.length > 0).length;
  verdict(
    `The sound ${game}`,
    `blamed in ${blamed} of ${SEEDS}${othersIn(claims)}`,
    '1 of 10',
    blamed <= 0.1 * SEEDS,
  );
}
await pool.close();
