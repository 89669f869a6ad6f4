// Rock, paper, scissors for several seats, who all choose at once. A sign scores for each that it beats.
import { z } from 'zod';

const BEATS = { rock: 'scissors', paper: 'rock', scissors: 'paper' };
const SIGNS = Object.keys(BEATS);

function show(state, emit) {
  const signs = state.chosen;
  for (const [seat, sign] of signs.entries()) {
    state.points[seat] += signs.filter((other) => other === BEATS[sign]).length;
  }
  emit?.({ type: 'shown', signs }, { to: 'all', reveals: true });
  state.chosen = signs.map(() => null);
  state.round++;
}

export default {
  id: 'showdown',
  options: z.strictObject({
    players: z.int().min(2).max(4).default(2),
    rounds: z.int().min(1).max(10_000).default(3),
  }),
  rules: ({ players, rounds }) => ({
    seats: players,
    setup: () => ({ round: 0, points: Array(players).fill(0), chosen: Array(players).fill(null) }),
    actors: ({ chosen }) => chosen.flatMap((sign, seat) => (sign === null ? [seat] : [])),
    moves: (_state, _seat, out) => out.push(...SIGNS),
    apply(state, seat, sign, _rng, emit) {
      state.chosen[seat] = sign;
      if (!state.chosen.includes(null)) show(state, emit);
    },
    outcome({ round, points }) {
      if (round < rounds) return undefined;
      const best = Math.max(...points);
      const leaders = points.filter((total) => total === best).length;
      return {
        scores: points.map((total) => (total === best ? 1 / leaders : 0)),
        reason: 'points',
      };
    },
    view: ({ round, points, chosen }, viewer) => ({
      round,
      points,
      ready: chosen.map((sign) => sign !== null),
      mine: chosen[viewer] ?? null,
    }),
    hidden: {
      audience: (_state, seat) => [seat],
      sample({ round, points, ready, mine }, seat, rng) {
        const guess = (isReady) => (isReady ? rng.pick(SIGNS) : null);
        const chosen = ready.map((isReady, other) => (other === seat ? mine : guess(isReady)));
        return { round, points: [...points], chosen };
      },
    },
  }),
};
