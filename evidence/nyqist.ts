// The figures of docs/games/nyqist.md. Name parts to run only those: campaign, bosses, loadouts.
import { built } from '../bench/parts/built.ts';
import type * as Engine from '../src/engine/index.ts';
import type * as Campaign from '../src/games/nyqist/rules/campaign.ts';
import type * as Nyqist from '../src/games/nyqist/rules/index.ts';
import { lab, pool } from './parts/lab.ts';

const { resolveOptions } = await built<typeof Engine>('engine/index');
const { nyqist } = await built<typeof Nyqist>('games/nyqist/rules/index');
const { CHAPTERS, partyAfter } = await built<typeof Campaign>('games/nyqist/rules/campaign');

const CAMPAIGNS = 5;
const MOST_TRIES = 5;
const BOSS_GAMES = 60;
const LOADOUT_GAMES = 600;
const RIGHT_WEAPONS = { bellwarden: ['e1a', 'e1b'], regent: ['e1c', 'e1a'] };

async function play(
  level: string,
  bot: string,
  games: number,
  changes: Engine.Changes = {},
  seed = 'evidence',
) {
  const plan = lab.makePlan(nyqist, {
    games,
    bots: [bot],
    seed,
    options: resolveOptions(nyqist, changes, level),
  });
  return (await lab.simulate(nyqist, plan, { pool })).result;
}

const percent = (share: number) => Math.round(share * 100);

const parts: Record<string, () => Promise<void>> = {
  async campaign() {
    for (let run = 0; run < CAMPAIGNS; run++) {
      const won: Campaign.Chapter[] = [];
      let defeats = 0;
      for (const chapter of CHAPTERS) {
        const party = { ...partyAfter(won), loadouts: chapter.suggested };
        const { id } = chapter.encounter;
        for (let tries = 0; tries < MOST_TRIES && !won.includes(chapter); tries++) {
          const { seats } = await play(id, 'normal', 1, { party }, `${run}/${id}/${tries}`);
          if (seats[0].wins === 1) won.push(chapter);
          else defeats++;
        }
        if (!won.includes(chapter)) break;
      }
      console.log(
        `Campaign ${run + 1}: ${won.length} of ${CHAPTERS.length} won, with ${defeats} defeats`,
      );
    }
  },
  async bosses() {
    for (const [level, [right, decoy]] of Object.entries(RIGHT_WEAPONS)) {
      for (const bot of [
        'normal',
        `normal:spares=${decoy}`,
        `normal:spares=${right}`,
        'attacker',
      ]) {
        const games = bot === 'normal' || bot === 'attacker' ? BOSS_GAMES : BOSS_GAMES / 3;
        const [{ wins, low, high }] = (await play(level, bot, games)).seats;
        console.log(`${level}, ${bot}: ${wins} of ${games} (${percent(low)}–${percent(high)}%)`);
      }
    }
  },
  async loadouts() {
    const kits = Object.keys(resolveOptions(nyqist).kits);
    const worst = new Map<string, { gap: number; text: string }>();
    for (const { encounter } of CHAPTERS) {
      const row = [];
      for (const kit of kits) {
        const { seats, metrics } = await play(encounter.id, 'easy', LOADOUT_GAMES, {
          loadout: kit,
        });
        const [{ score, low, high }] = seats;
        const text = `${kit} ${percent(score)}% (${percent(low)}–${percent(high)})`;
        row.push({ kit, low, high, text, beats: Math.round(metrics['statistics.beats'].mean) });
      }
      console.log(
        `${encounter.id}: ${row.map(({ text, beats }) => `${text} in ${beats} beats`).join(', ')}`,
      );
      const [best] = row.toSorted((a, b) => b.low - a.low);
      for (const { kit, high, text } of row) {
        const gap = best.low - high;
        if (gap > (worst.get(kit)?.gap ?? 0))
          worst.set(kit, { gap, text: `${encounter.id}: ${text}, ${best.text}` });
      }
    }
    for (const kit of kits)
      console.log(`${kit} is beaten beyond its bounds: ${worst.get(kit)?.text ?? 'nowhere'}`);
  },
};

const asked = process.argv.slice(2);
for (const [name, run] of Object.entries(parts))
  if (asked.length === 0 || asked.includes(name)) await run();
await pool.close();
