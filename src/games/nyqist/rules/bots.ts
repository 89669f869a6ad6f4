import { z } from 'zod';
import { explorationSchema, search, type Guide } from '../../../ai/index.ts';
import type { Bots, Rules } from '../../../engine/index.ts';
import presets from '../content/bots.json' with { type: 'json' };
import { endingOf, firstReady, type Battle } from './battle.ts';
import type { Arm, Cast, Order } from './cast.ts';
import { byInstinct, prospects, worthOf } from './instinct.ts';
import type { Options } from './options.ts';
import { isPossible } from './queue.ts';
import { rulesFor } from './rules.ts';
import { castKeeper, type State } from './state.ts';
import { MASTER, WATCH } from './table.ts';
import { battleBehind, type Event, type View } from './view.ts';

const settingsSchema = z.strictObject({
  iterations: z.int().min(0).max(1_000_000).meta({
    unit: 'iterations',
    description: 'Search for each order. With none, it plays by instinct.',
  }),
  width: z
    .int()
    .min(1)
    .max(100)
    .meta({ unit: 'orders', description: 'How many of the likeliest orders it searches.' }),
  exploration: explorationSchema,
  attacksOnly: z.boolean().meta({ description: 'Whether it uses nothing but Attack.' }),
  spares: z
    .string()
    .max(8)
    .meta({ description: 'An enemy weapon that it never aims at, such as e1a, or "all".' }),
});

type Settings = z.infer<typeof settingsSchema>;

/** In planning, a victory is worth at least this. The rest is for health kept, or it would dawdle. */
const VICTORY = 0.3;

function planner(settings: Settings, options: Options) {
  const castFor = castKeeper(options);
  const permits = ({ action, targetArm }: Order) => {
    if (settings.attacksOnly) return action === 'attack';
    return (
      !targetArm?.owner.sheet || (settings.spares !== 'all' && settings.spares !== targetArm.id)
    );
  };
  const permitted = new WeakMap<Arm, Order[]>();
  function ordersOf(arm: Arm): Order[] {
    const orders = permitted.get(arm) ?? arm.orders.filter(permits);
    permitted.set(arm, orders);
    return orders;
  }
  const readyOrders = (cast: Cast, battle: Battle) =>
    ordersOf(firstReady(battle, cast.heroes) ?? cast.arms[0]);
  const likeliest = (cast: Cast, battle: Battle, orders: readonly Order[]) =>
    orders
      .filter((order) => isPossible(battle, order))
      .map((order) => ({ order, worth: worthOf(cast, battle, order) }))
      .sort((a, b) => b.worth - a.worth)
      .slice(0, settings.width)
      .map(({ order }) => order.text);

  // Whatever the mode, it plans as if time waited for it.
  const waiting = rulesFor({ ...options, mode: 'wait' });
  const scoreOf = ({ loadouts, battle }: State) =>
    (1 - VICTORY) * prospects(castFor(loadouts), battle);
  const rules: Rules<State, string, View, Event> = {
    ...waiting,
    moves({ loadouts, battle }, _seat, out) {
      const cast = castFor(loadouts);
      out.push(...likeliest(cast, battle, readyOrders(cast, battle)));
    },
    outcome(state) {
      const reason = endingOf(castFor(state.loadouts), state.battle);
      return reason && { reason, scores: [reason === 'victory' ? VICTORY + scoreOf(state) : 0] };
    },
  };
  const guide: Guide<State, string> = {
    cutoff: { moves: waiting.cutoff?.moves ?? 0, evaluate: (state) => [scoreOf(state)] },
    playoutMove({ loadouts, battle }, _seat, rng) {
      const cast = castFor(loadouts);
      return byInstinct(cast, battle, readyOrders(cast, battle), rng).text;
    },
  };
  return { castFor, ordersOf, likeliest, rules, guide };
}

export const bots: Bots<State, string, View, Options, Settings> = {
  settings: settingsSchema,
  presets: z.record(z.string(), settingsSchema).parse(presets),
  create(settings, _rules, options) {
    const { castFor, ordersOf, likeliest, rules, guide } = planner(settings, options);
    return {
      decide({ seat, view, moves }, rng, thinking) {
        const plain = (move: string) => ({ move, iterations: 0, candidates: [] });
        const cast = castFor(view.loadouts);
        const arm = moves
          .map((move) => cast.orders.get(move)?.arm)
          .find((one) => one && !one.owner.sheet);
        // Passing moves come first in the list: a beat, `advance`, `ready` or `close`.
        if (view.table && seat === MASTER) {
          const isAwaited = view.table.phase === 'equip' ? view.table.ready.every(Boolean) : !arm;
          return plain(isAwaited ? moves[0] : WATCH);
        }
        if (!arm) return plain(moves[0]);
        const battle = battleBehind(cast, view);
        if (settings.iterations === 0)
          return plain(byInstinct(cast, battle, ordersOf(arm), rng).text);
        const seen = {
          seat: 0,
          view: { ...view, table: null },
          moves: likeliest(cast, battle, ordersOf(arm)),
        };
        return search(rules, seen, { ...settings, guide }, rng, thinking);
      },
    };
  },
};
