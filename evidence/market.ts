// Whether `review` finds what is planted in Night Market, and whether its remedy holds.
import { pathToFileURL } from 'node:url';
import { engine, loadGame } from '../bench/parts/built.ts';
import { verdict } from '../bench/parts/measure.ts';
import type { Review } from '../src/lab/index.ts';
import { lab, pool } from './parts/lab.ts';

const BUDGET = process.env.BUDGET === undefined ? undefined : Number(process.env.BUDGET);
const SEED = process.env.SEED ?? 'market';
const location = pathToFileURL('tests/games/night-market/rules.ts').href;
const game = await loadGame(location);

const choiceIn = ({ choices }: Review, card: string) =>
  choices.find(({ move }) => move === `buy ${card}`);
const expectVerdict = (
  review: Review,
  label: string,
  card: string,
  isRight: (verdict: string) => boolean,
  aim: string,
) => {
  const found = choiceIn(review, card)?.verdict ?? 'not measured';
  verdict(label, found, aim, found !== 'not measured' && isRight(found));
};

const before = process.cpuUsage();
const first = await lab.review(game, { location, seed: SEED, budget: BUDGET }, { pool });
const { user, system } = process.cpuUsage(before);
const seconds = Math.round((user + system) / 1e6);
console.log(`${first.findings.join('\n')}\n`);
verdict('CPU-seconds', `${seconds}`, 'under 550', seconds < 550);
expectVerdict(first, 'Fireworks', 'fireworks', (found) => found === 'too-strong', 'too-strong');
expectVerdict(
  first,
  'Gold Statue',
  'gold-statue',
  (found) => ['trap', 'dead'].includes(found),
  'dead or a trap',
);
const [trader, peddler] = ['trader', 'peddler'].map((card) => choiceIn(first, card));
const isAlike =
  trader !== undefined && trader.worth === peddler?.worth && trader.verdict === peddler.verdict;
verdict('Trader and Peddler', isAlike ? 'alike' : 'told apart', 'alike', isAlike);

const remedy = first.remedies.find(
  ({ subject, confirmed }) => confirmed && subject === 'buy fireworks',
);
verdict('A remedy for Fireworks', remedy?.set ?? 'none', 'one', remedy !== undefined);
if (remedy) {
  const [path, value] = remedy.set.split('=');
  const options = engine.resolveOptions(game, { [path]: value });
  const second = await lab.review(
    game,
    { location, options, seed: `${SEED}-again`, budget: BUDGET, against: first },
    { pool },
  );
  console.log(`\n${second.findings.join('\n')}\n`);
  const isMended = (found: string) => !['too-strong', 'must-have', 'trap', 'dead'].includes(found);
  expectVerdict(second, 'Fireworks, mended', 'fireworks', isMended, 'not flagged');
}
await pool.close();
