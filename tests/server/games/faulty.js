// A game that goes wrong in each way that a server must survive, on request.
import { z } from 'zod';

function spin() {
  for (;;);
}

export default {
  id: 'faulty',
  options: z.strictObject({
    cells: z.number().default(1),
    setup: z.enum(['fine', 'throw', 'spin']).default('fine'),
    bot: z.enum(['fine', 'throw', 'spin']).default('fine'),
    realTime: z.boolean().default(false),
    note: z.string().default(''),
  }),
  bots: {
    settings: z.strictObject({}),
    presets: { own: {} },
    create: (_settings, _rules, { bot }) => ({
      decide() {
        if (bot === 'spin') spin();
        if (bot === 'throw') throw new Error('the bot broke');
        return { move: 'step', iterations: 0, candidates: [] };
      },
    }),
  },
  rules: ({ cells, setup, realTime }) => ({
    seats: 2,
    tickRate: realTime ? 60 : undefined,
    setup() {
      if (setup === 'spin') spin();
      if (setup === 'throw') throw new Error('the secret is swordfish');
      const grid = [];
      while (grid.length < cells) grid.push({ cell: grid.length });
      return { steps: 0, blind: false, grid };
    },
    actors: (state) => [state.steps % 2],
    moves: (_state, _seat, out) => out.push('step'),
    isLegal: (_state, _seat, move) => ['step', 'throw', 'blind', 'spin'].includes(move),
    apply(state, _seat, move) {
      state.steps++;
      state.blind = move === 'blind';
      if (move === 'throw') throw new Error('the secret is swordfish');
      if (move === 'spin') spin();
    },
    outcome: () => undefined,
    view({ steps, blind }) {
      if (blind) throw new Error('the secret is swordfish');
      return { steps };
    },
  }),
};
