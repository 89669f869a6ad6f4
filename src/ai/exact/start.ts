// The states from which a match is solved.
import { sameData } from '../../engine/json.ts';
import type { Match } from '../../engine/match.ts';
import { Rng } from '../../engine/rng.ts';
import { listMoves, scoredSeats } from '../../engine/turns.ts';
import { DataTable } from './data-table.ts';
import type { Model, Outcomes } from './model.ts';
import { sound } from './sounding.ts';
import type { Start } from './task.ts';

/** So many deals are sampled that their trees have about this many ends. */
const SAMPLE = { ends: 300_000, fewest: 100, most: 50_000 };
const MOST_FOLLOWED = 200_000;
/** How many turns of all the seats part one sample from the next, where each is drawn from the last. */
const STIRS = 2;

export const only = (state: unknown): Start => ({ results: [state], odds: [1] });

/** Every set-up, or a sample of them. */
export function everyDeal(model: Model): Start {
  return model.deals() ?? sampled(model, () => model.rules.setup(model.rng));
}

/**
 * With secrets, a position is every state that an onlooker can't tell from the match's. Each is as
 * likely as chance makes it: the moves so far are taken as given, and as saying nothing of anyone's cards.
 */
export function publicPosition(model: Model, match: Match): Start {
  const { hidden } = model.rules;
  if (match.position === 0 || !hidden) return everyDeal(model);
  const deals = model.deals();
  const followed = deals && follow(model, match, deals);
  if (followed) return followed;
  // Each seat in turn imagines the others' secrets anew, which is Gibbs sampling.
  const seats = scoredSeats(model.rules);
  let state = match.copyState();
  return sampled(model, () => {
    for (let stir = 0; stir < STIRS * seats.length; stir++) {
      const seat = seats[stir % seats.length];
      state = hidden.sample(model.rules.view(state, seat), seat, model.rng);
    }
    return state;
  });
}

function sampled(model: Model, draw: () => unknown): Start {
  const { gamesExponent } = sound(model.rules, draw, 20, new Rng('deals'));
  const afforded = Math.round(SAMPLE.ends / 10 ** gamesExponent);
  return {
    ...model.sample('deal', Math.min(SAMPLE.most, Math.max(SAMPLE.fewest, afforded)), draw),
    draw,
  };
}

/** Makes the match's moves in every deal, and keeps the deals in which they look the same. */
function follow(model: Model, match: Match, deals: Outcomes): Outcomes | undefined {
  const { rules } = model;
  const { position } = match;
  const seen = Array.from({ length: position + 1 }, (_, at) => {
    match.jump(at);
    return match.view('spectator');
  });
  const alike = (outcomes: Outcomes, at: number): Outcomes => {
    const distinct = new DataTable({ bytes: 0 });
    const kept: Outcomes = { results: [], odds: [] };
    outcomes.results.forEach((state, index) => {
      if (!sameData(rules.view(state, 'spectator'), seen[at])) return;
      const place = distinct.add(state);
      kept.results[place] ??= state;
      kept.odds[place] = (kept.odds[place] ?? 0) + outcomes.odds[index];
    });
    return kept;
  };
  let present = alike(deals, 0);
  for (const [at, { seat, move, audience }] of match.log.slice(0, position).entries()) {
    const next: Outcomes = { results: [], odds: [] };
    for (const [index, state] of present.results.entries()) {
      if (rules.outcome(state) || !rules.actors(state).includes(seat)) continue;
      const legal = listMoves(rules, state, seat);
      const isTold = (other: unknown) =>
        sameData(rules.hidden?.audience(state, seat, other), audience);
      const alikeMoves = legal.filter((other) =>
        audience === 'all' ? sameData(other, move) : isTold(other),
      );
      for (const other of alikeMoves) {
        const { results, odds } = model.outcomes(state, seat, other);
        for (const result of results) next.results.push(result);
        for (const one of odds) next.odds.push((present.odds[index] * one) / alikeMoves.length);
      }
      if (next.results.length > MOST_FOLLOWED) return undefined;
    }
    present = alike(next, at + 1);
  }
  const total = present.odds.reduce((sum, one) => sum + one, 0);
  return total > 0 ? { ...present, odds: present.odds.map((one) => one / total) } : undefined;
}
