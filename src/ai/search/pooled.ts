// Search on several cores: each grows a tree of its own from the same position, and they vote.
import type { Candidate, Decision } from '../../engine/bot.ts';
import { sameData } from '../../engine/json.ts';
import { Interner } from '../interner.ts';
import { ranked } from './ranking.ts';

/** The seed of one of the trees. The first is searched as it would be alone. */
export function seedOfTree(seed: string, tree: number): string {
  return tree === 0 ? seed : `${seed}/tree/${tree}`;
}

/** One decision from those that a bot made of the same observation, with different seeds. */
export function pooled<Move>(decisions: readonly Decision<Move>[]): Decision<Move> {
  const iterations = decisions.reduce((sum, one) => sum + one.iterations, 0);
  // A game's own bot may choose by more than its search, and then a vote would overrule it.
  const decisive = decisions.every(followsSearch) ? decisions.find(isCertain) : decisions[0];
  if (decisive || decisions.length === 1) return { ...(decisive ?? decisions[0]), iterations };

  const sums: Candidate<Move>[] = [];
  const places = new Interner(() => sums.length);
  for (const candidate of decisions.flatMap((one) => one.candidates)) {
    const place = places.of(candidate.move);
    sums[place] = place < sums.length ? joined(sums[place], candidate) : candidate;
  }
  const standings = sums.map(({ visits, value, proven }, index) => ({
    ...{ index, visits, value, utility: value, prior: 0 },
    provenIn: proven ? 0 : undefined,
  }));
  const candidates = ranked(standings, false, 0).map(({ index }) => sums[index]);
  // Where they all agree, they have weighed what a candidate doesn't show, such as a quicker win.
  const [{ move }] = decisions;
  const agreed = candidates.findIndex((one) => sameData(one.move, move));
  if (decisions.every((one) => sameData(one.move, move))) {
    candidates.unshift(...candidates.splice(agreed, 1));
  }
  return { ...decisions[0], move: candidates[0].move, iterations, candidates };
}

function followsSearch({ move, candidates }: Decision): boolean {
  return candidates.length > 0 && sameData(move, candidates[0].move);
}

function isCertain({ candidates }: Decision): boolean {
  const [best] = candidates;
  return (best.proven && best.value === 1) || candidates.every(({ proven }) => proven);
}

function joined<Move>(one: Candidate<Move>, other: Candidate<Move>): Candidate<Move> {
  const visits = one.visits + other.visits;
  if (one.proven || other.proven) return { ...(one.proven ? one : other), visits };
  const share = visits > 0 ? other.visits / visits : 0;
  return { ...one, visits, value: one.value + (other.value - one.value) * share };
}
