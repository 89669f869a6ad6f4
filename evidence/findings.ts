// How often a report on a game of pure luck holds a false finding, and how often a real edge is found.
import { verdict } from '../bench/parts/measure.ts';
import { percent } from '../src/lab/statistics/figures.ts';
import { NULL_CASES, rateOf, simulation } from './parts/coin-reports.ts';

const REPORTS = 2000;

for (const [name, study] of Object.entries(NULL_CASES)) {
  const rate = await rateOf(study, REPORTS);
  verdict(`False findings, ${name}`, percent(rate), 'at most 5%', rate <= 0.05);
}
for (const cards of [0, 20]) {
  const rate = await rateOf(
    simulation({ seatEdge: 0.2, cards }, 200),
    REPORTS,
    /first seat has an/,
  );
  console.log(
    `A first seat that scores 60%, found in 200 games with ${cards} cards: ${percent(rate)}`,
  );
}
