// Each slip is made in games of several shapes, and each sound way of writing must raise nothing.
import { describe, expect, test } from 'vitest';
import { CARDS, climb, dealRest, openPart, unseenIn } from '../../../tests/games/climb.js';
import nightMarket from '../../../tests/games/night-market/rules.ts';
import showdownGame from '../../../tests/games/showdown.js';
import whistGame from '../../../tests/games/whist.js';
import { defineGame, Match, PUBLIC } from '../../engine/index.ts';
import { check } from '../index.ts';

const whist = whistGame.rules({});
const market = nightMarket.rules(nightMarket.options.parse({ maxRounds: 6 }));
const showdown = showdownGame.rules({ players: 2, rounds: 3 });

const gameOf = (rules) => defineGame({ id: 'game', rules: () => rules });

function found(rules) {
  const { failures, warnings } = check(gameOf(rules), { games: 12 });
  return [...failures, ...warnings].map(({ check, message }) => `${check}: ${message}`);
}

const sampling = (rules, sample) => ({ ...rules, hidden: { ...rules.hidden, sample } });
const afterSample = (rules, change) =>
  sampling(rules, (view, seat, rng) => {
    const state = rules.hidden.sample(view, seat, rng);
    change(state, view, seat, rng);
    return state;
  });
/** The view shows more, and `sample` keeps to it, so that only the leak itself is wrong. */
const showing = (rules, more, keep) => ({
  ...afterSample(rules, keep),
  view: (state, viewer) => ({ ...rules.view(state, viewer), ...more(state, viewer) }),
});
const emitting = (rules, tell) => ({
  ...rules,
  apply(state, seat, move, rng, emit) {
    rules.apply(state, seat, move, rng);
    if (emit) tell(state, seat, emit);
  },
});
function withoutMembers(rules, ...names) {
  return Object.fromEntries(Object.entries(rules).filter(([name]) => !names.includes(name)));
}

/** Each seat hides three dice, and the nearer guess at the sum of all six wins. */
const roll = (rng) => [0, 0, 0].map(() => 1 + rng.int(6));
const dice = {
  seats: 2,
  setup: (rng) => ({ cups: [roll(rng), roll(rng)], guesses: [] }),
  actors: ({ guesses }) => [guesses.length],
  moves: (_state, _seat, out) => out.push(15, 18, 21, 24, 27),
  apply: (state, _seat, guess) => void state.guesses.push(guess),
  outcome({ cups, guesses }) {
    if (guesses.length < 2) return undefined;
    const [first, second] = guesses.map((guess) =>
      Math.abs(cups.flat().reduce((left, die) => left - die, guess)),
    );
    return { scores: [Number(first < second), Number(first >= second)], reason: 'nearer' };
  },
  view: ({ cups, guesses }, viewer) => ({ cup: cups[viewer] ?? [], guesses }),
  hidden: {
    audience: () => 'all',
    sample: ({ cup, guesses }, seat, rng) => ({
      cups: [0, 1].map((owner) => (owner === seat ? [...cup] : roll(rng))),
      guesses: [...guesses],
    }),
  },
};

/** Seats take turns to pick from a face-up row, which is filled from `draw`. */
const rowGame = (draw) => ({
  seats: 2,
  chance: true,
  setup(rng) {
    const rest = rng.shuffle([...CARDS]);
    return { row: rest.splice(0, 3), rest, taken: [[], []], turn: 0 };
  },
  actors: (state) => [state.turn],
  moves: (state, _seat, out) => out.push(...state.row),
  apply(state, seat, card, rng) {
    state.row[state.row.indexOf(card)] = draw(state.rest, rng);
    state.taken[seat].push(card);
    state.turn = 1 - seat;
  },
  outcome({ taken }) {
    if (taken[1].length < 4) return undefined;
    const [first, second] = taken.map((cards) => cards.reduce((sum, card) => sum + card));
    return { scores: [Number(first > second), Number(first <= second)], reason: 'points' };
  },
});
const fromTop = rowGame((rest) => rest.shift());
const fromBag = rowGame((rest, rng) => rest.splice(rng.int(rest.length), 1)[0]);
const restHidden = (rules, order) => ({
  ...rules,
  view: ({ row, taken, turn }) => ({ row, taken, turn }),
  hidden: {
    audience: () => 'all',
    sample(view, _seat, rng) {
      const seen = [...view.row, ...view.taken.flat()];
      return {
        ...structuredClone(view),
        rest: order(
          CARDS.filter((card) => !seen.includes(card)),
          rng,
        ),
      };
    },
  },
});

test.each([
  ['a plain card game', climb],
  ['a trick-taking game', whist],
  ['a deck-builder', market],
  ['hidden dice', dice],
  ['choices made at once', showdown],
  ['a face-up row over a face-down deck', restHidden(fromTop, (rest, rng) => rng.shuffle(rest))],
  ['a bag whose order is no secret', restHidden(fromBag, (rest) => rest)],
  ['a bag that everyone may count', { ...fromBag, view: (state) => state }],
  ['open dice with no view', withoutMembers(dice, 'view', 'hidden')],
  [
    'a view that sorts the deck',
    showing(
      restHidden(fromTop, (rest, rng) => rng.shuffle(rest)),
      ({ rest }) => ({ left: rest.toSorted() }),
      () => {},
    ),
  ],
  [
    'a view that leaves out only a tally',
    {
      ...withoutMembers(dice, 'hidden'),
      setup: (rng) => ({ ...dice.setup(rng), label: rng.int(100) }),
      view: ({ cups, guesses }, viewer) => ({ cups, guesses, you: viewer }),
    },
  ],
  [
    'a draw that only its seat is told of',
    emitting(climb, ({ hands }, seat, emit) =>
      emit({ drew: hands[seat].at(-1) }, { to: [seat], reveals: true }),
    ),
  ],
  [
    'a shuffle for the order of play',
    {
      ...withoutMembers(dice, 'view', 'hidden'),
      setup: (rng) => ({ ...dice.setup(rng), order: rng.shuffle([0, 1]) }),
    },
  ],
])('%s raises nothing', (_name, rules) => expect(found(rules)).toEqual([]));

describe.each([
  [
    'peeking',
    [
      ['hands.1', withoutMembers(climb, 'hidden')],
      ['cups.1', withoutMembers(dice, 'hidden')],
      ['chosen.', withoutMembers(showdown, 'hidden')],
      ['rest', withoutMembers(restHidden(fromTop), 'hidden')],
    ],
  ],
  [
    'no-view',
    [
      ['deck, hands.0', withoutMembers(climb, 'view', 'hidden')],
      ['hands.0', withoutMembers(whist, 'view', 'hidden')],
      ['rest', fromTop],
    ],
  ],
  [
    'stuck-sample',
    [
      ['hands.1 or deck', sampling(climb, (view, seat) => dealRest(view, seat, unseenIn(view)))],
      [
        'varies hands.1, which',
        sampling(climb, (view, seat, rng) => {
          const state = dealRest(view, seat, unseenIn(view));
          return { ...state, deck: rng.shuffle(state.deck) };
        }),
      ],
      ['varies supply, which', afterSample(market, (state) => state.supply.sort())],
      ['cups.1', afterSample(dice, (state, _view, seat) => (state.cups[1 - seat] = [3, 3, 4]))],
      [
        'chosen.',
        afterSample(showdown, ({ chosen }, _view, seat) => (chosen[1 - seat] &&= 'rock')),
      ],
    ],
  ],
  [
    'unreachable-sample',
    [
      [
        'comes 2 times',
        sampling(climb, (view, seat, rng) => dealRest(view, seat, rng.shuffle([...CARDS]))),
      ],
      [
        'and played, where the real games had it once',
        sampling(climb, (view, seat, rng) => {
          const unseen = rng.shuffle(unseenIn({ ...view, played: [] }));
          return dealRest(view, seat, unseen.slice(view.played.length));
        }),
      ],
      [
        'comes 2 times in hands',
        afterSample(whist, ({ hands }, view, seat, rng) => {
          const next = hands[(seat + 1) % 4];
          if (next.length > 0) next[rng.int(next.length)] = rng.pick(view.hand);
        }),
      ],
      [
        'supply',
        afterSample(
          market,
          ({ supply, market: row }, _view, _seat, rng) =>
            void rng.shuffle(Object.assign(supply, row)),
        ),
      ],
      [
        'has 4 items',
        afterSample(climb, ({ hands, deck }, _view, seat) => hands[1 - seat].push(deck.shift())),
      ],
      [
        'holds 0',
        afterSample(
          dice,
          ({ cups }, _view, seat) => (cups[1 - seat] = cups[1 - seat].map((die) => die - 1)),
        ),
      ],
    ],
  ],
  [
    'coming-draw',
    [
      [
        'at deck.',
        showing(
          climb,
          ({ deck }) => ({ deck }),
          (state, { deck }) => (state.deck = deck),
        ),
      ],
      [
        'at next, gives away what will be drawn next from supply',
        showing(
          market,
          ({ supply }) => ({ next: supply.at(-1).toUpperCase() }),
          ({ supply }, { next }) =>
            supply.push(...supply.splice(supply.indexOf(next.toLowerCase()), 1)),
        ),
      ],
      [
        'from players.0.deck',
        showing(
          market,
          ({ players }, viewer) => ({ deck: players[viewer]?.deck ?? [] }),
          ({ players }, { deck }, seat) => (players[seat].deck = deck),
        ),
      ],
      ['from rest', { ...fromTop, view: (state) => ({ ...state }) }],
    ],
  ],
  [
    'open-hand',
    [
      [
        'hands.0',
        showing(
          whist,
          ({ hands }) => ({ all: hands }),
          (state, { all }) => (state.hands = all),
        ),
      ],
      [
        'hands.0',
        {
          ...climb,
          view: (state) => ({ ...openPart(state), both: state.hands.flat() }),
          hidden: {
            audience: () => 'all',
            sample: (view, _seat, rng) => ({
              ...openPart(view),
              hands: [view.both.slice(0, 3), view.both.slice(3)],
              deck: rng.shuffle(unseenIn({ ...view, hand: view.both })),
            }),
          },
        },
      ],
    ],
  ],
  [
    'event-leak',
    [
      [
        'in hands.',
        emitting(climb, ({ hands }, seat, emit) => emit({ drew: hands[seat].at(-1) }, PUBLIC)),
      ],
      [
        'in deck',
        emitting(climb, ({ deck }, _seat, emit) => emit({ deck }, { to: 'all', reveals: true })),
      ],
      [
        'in players.',
        emitting(market, ({ players }, seat, emit) => emit({ hand: players[seat].hand }, PUBLIC)),
      ],
      [
        'in chosen.',
        emitting(showdown, ({ chosen }, seat, emit) => emit({ sign: chosen[seat] }, PUBLIC)),
      ],
    ],
  ],
  [
    'spectator',
    [
      [
        'at all',
        showing(
          whist,
          ({ hands }, viewer) => (viewer === 'spectator' ? { all: hands } : {}),
          () => {},
        ),
      ],
      [
        'at cup',
        {
          ...dice,
          view: ({ cups, guesses }, viewer) => ({ cup: cups[viewer] ?? cups[0], guesses }),
        },
      ],
      [
        'An event',
        emitting(climb, ({ hands }, seat, emit) =>
          emit({ drew: hands[seat].at(-1) }, { to: [seat, 'spectator'], reveals: true }),
        ),
      ],
    ],
  ],
  [
    'audience',
    [['chosen.', { ...showdown, hidden: { ...showdown.hidden, audience: () => 'all' } }]],
  ],
])('%s', (name, slips) => {
  test.each(slips)('is told, with "%s" (%#)', (words, rules) => {
    expect(found(rules).filter((line) => line.startsWith(name))).toEqual([
      expect.stringContaining(words),
    ]);
  });
});

test('a warning leaves the check ok, and its seed and moves lead to the place', () => {
  const game = gameOf(
    emitting(climb, ({ hands, played }, seat, emit) => {
      if (played.length === 3) emit({ drew: hands[seat].at(-1) }, PUBLIC);
    }),
  );
  const { ok, warnings } = check(game);
  const [{ seed, moves, message }] = warnings;
  const match = new Match(game, { seed });
  match.playTurns(moves);
  expect([ok, moves.length]).toEqual([true, 3]);
  expect(message).toContain(JSON.stringify({ drew: match.frame(0).view.hand.at(-1) }));
});
