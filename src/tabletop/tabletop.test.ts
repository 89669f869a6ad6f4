import { describe, expect, test } from 'vitest';
import { createBot } from '../ai/index.ts';
import { Match, Rng } from '../engine/index.ts';
import { defineTable, range, subsets } from './index.ts';

function matchOf(players, rules, seed = '1') {
  return new Match(defineTable({ id: 'test', players, rules }), { seed });
}
const logOf = (match, viewer) =>
  match.events(viewer, 0).flatMap((event) => (event.type === 'log' ? event.text : []));
const reasonOf = (match, seat, move) => match.play(seat, move).reason;

/** The zones in many states that a seat may imagine. */
function imagined(match, seat) {
  const rng = new Rng('imagined');
  return range(1, 200).map(() => {
    const state = match.rules.hidden.sample(match.view(seat), seat, rng);
    return match.rules.view(
      { ...state, flow: { ...state.flow, outcome: { scores: [], reason: '' } } },
      seat,
    ).zones;
  });
}

describe('flow', () => {
  /** The seats that are asked, in order, when each makes its first move. */
  function askedOf(players, flow) {
    const match = matchOf(players, (t) => ({ rounds: 1, ...flow(t, t.action('go')) }));
    const asked = [];
    while (!match.outcome) {
      asked.push(match.nextActor);
      match.play(match.nextActor, match.moves(match.nextActor)[0]);
    }
    return asked.join('');
  }

  test.each([
    [
      'turns begin with the first seat',
      '201',
      (t, go) => ({ setup: () => (t.first = 2), round: { turns: go } }),
    ],
    [
      'who gives another order',
      '012210',
      (_t, go) => ({ round: { turns: go, who: () => [0, 1, 2, 2, 1, 0] } }),
    ],
    ['several actions a turn', '001122', (_t, go) => ({ round: { turns: { act: go, times: 2 } } })],
    [
      'when skips a step',
      '02',
      (_t, go) => ({ round: { turns: { act: go, when: (me) => me !== 1 } } }),
    ],
    [
      'repeats nest',
      '012012012012',
      (_t, go) => ({ round: { repeat: { repeat: { turns: go }, times: 2 }, times: 2 } }),
    ],
    ['rounds', '012012', (_t, go) => ({ round: { turns: go }, rounds: 2 })],
    [
      'a seat that is out is skipped',
      '0202',
      (t, go) => ({ round: { turns: [go, () => t.eliminate(1)] }, rounds: 2 }),
    ],
    [
      'until goes round and round, and nextTurn reverses that',
      '02102',
      (t, go) => {
        const made = t.counter('made');
        const end = (me) => (made.value++, t.nextTurn(t.next(me, -1)));
        return { round: { turns: [go, end], until: () => made.value === 5 } };
      },
    ],
    [
      'endTurn skips choices, but not the clean-up',
      '010',
      (t, go) => {
        const stop = t.action('stop').does(() => t.endTurn());
        const cleanUp = (me) => me === 1 && t.eliminate(2);
        return { round: [{ turns: [{ act: stop, times: 'any' }, go, cleanUp] }, go] };
      },
    ],
  ])('%s', (_, asked, flow) => expect(askedOf(3, flow)).toBe(asked));

  function duel(t) {
    const health = t.each.counter('health', { start: 2 });
    const hit = t.action('hit').does((me) => --health[me].value === 0 && t.eliminate(me));
    const block = t.action('block').does(() => (t.say(`Against ${t.asker}.`), t.cancel()));
    const strike = t
      .action('strike')
      .rival()
      .does((me, rival) => {
        t.ask(t.rivals(me), block, { optional: true });
        t.later(rival, hit);
      });
    return { round: { turns: strike } };
  }

  test('a response out of turn can cancel what follows, and the last side standing wins', () => {
    const match = matchOf(3, duel);
    match.playTurns(['strike:2', 'block', 'strike:2', 'pass', 'pass']);
    expect(match.view(0).counters['health.2']).toBe(1);
    expect(logOf(match, 2).slice(0, 3)).toEqual([
      'Seat 0 strikes Seat 2.',
      'Seat 1 blocks.',
      'Against 0.',
    ]);
    match.playTurns('strike:1 pass pass strike:1 pass pass strike:0 pass strike:2 pass'.split(' '));
    expect(match.outcome).toEqual({ scores: [1, 0, 0], reason: 'elimination' });
  });

  test('an ask and a later carry their values', () => {
    const match = matchOf(2, (t) => {
      const [duke] = t.sheet({ duke: { name: 'Duke' } });
      const coins = t.each.counter('coins');
      const doubt = t
        .action('doubt')
        .given('card')
        .orElse((me, card) => t.say(`${card.name} stands.`, me));
      const earn = t
        .action('earn')
        .given('amount')
        .does((me, amount) => (coins[me].value += amount));
      const claim = t.action('claim').does((me) => {
        t.ask(t.rivals(me), doubt, { optional: true, given: [duke] });
        t.later(me, earn, 3);
      });
      return { round: claim };
    });
    match.play(0, 'claim');
    expect([match.view(1).prompt, match.moves(1)]).toEqual([
      'Doubt Duke or pass.',
      ['doubt:duke', 'pass'],
    ]);
    expect(reasonOf(match, 1, 'doubt:king')).toContain('You can play doubt:duke or pass.');
    match.playTurns(['pass', 'claim', 'doubt:duke']);
    expect(logOf(match, 1)).toEqual(
      expect.arrayContaining(['Duke stands.', 'Seat 1 doubts Duke.']),
    );
    expect(logOf(match, 0)).not.toContain('Duke stands.');
    expect(match.view(0).counters['coins.0']).toBe(6);
  });

  test('a round begins with a seat that is still playing', () => {
    expect(askedOf(3, (t, go) => ({ round: [go, () => t.eliminate(0)], rounds: 3 }))).toBe('011');
  });

  test('a secret vote shows its tally, and no more', () => {
    const voted = (votes) => {
      const match = matchOf(3, (t) => {
        const against = t.counter('against');
        const vote = t.action('vote').pick('answer', ['yes', 'no']).secretly();
        return {
          round: { together: vote.does((_me, answer) => (against.value += answer === 'no')) },
        };
      });
      votes.forEach((answer, seat) => match.play(seat, `vote:${answer}`));
      return [match.frame(2), match.events(2, 0)];
    };
    expect(voted(['yes', 'no', 'no'])).toEqual(voted(['no', 'yes', 'no']));
    expect(voted(['yes', 'no', 'no'])[0].view.counters.against).toBe(2);
    expect(voted(['yes'])).toEqual(voted(['no']));
  });
});

test.each([
  ['a tie-break', { points: (seat) => [seat > 0 ? 5 : 0, -seat] }, [0, 1, 0, 0]],
  ['a tie', { points: (seat) => seat % 2 }, [0, 0.5, 0, 0.5]],
  ['teams', { points: (seat) => [5, 3, 0, 3][seat], team: (seat) => seat % 2 }, [0, 1, 0, 1]],
  ['a target that is met', { points: () => 2, target: 8 }, [1, 1, 1, 1]],
  ['a target that is missed', { points: () => 2, target: 9 }, [0, 0, 0, 0]],
])('scores with %s', (_, scoring, scores) => {
  const match = matchOf(4, (t) => ({ round: t.action('go'), rounds: 1, ...scoring }));
  match.play(0, 'go');
  expect(match.outcome.scores).toEqual(scores);
});

describe('actions', () => {
  function skirmish(t) {
    const [archer, monk, giant] = t.sheet({
      archer: { name: 'Archer', power: 2 },
      monk: { name: 'Monk', power: 0 },
      giant: { name: 'Giant', power: 9 },
    });
    const hand = t.each.hand('hand', { holds: [archer, archer, monk, giant] });
    const [open, hidden] = [t.row('open'), t.pile('hidden')];
    const attack = t
      .action('attack')
      .card(hand, { if: (_me, card) => card !== giant || 'The giant sleeps.' })
      .rival()
      .pick('amount', (_me, card) => range(1, card.power))
      .does((me, card) => hand[me].move(card, open));
    const bury = t
      .action('bury')
      .card(hand)
      .does((me, card) => hand[me].move(card, hidden));
    return { round: { turns: { act: [attack, bury] } } };
  }

  test('choices come one at a time, and only those that can be finished', () => {
    const match = matchOf(3, skirmish);
    expect(match.moves(0)).toEqual(['attack:archer', 'bury:archer', 'bury:monk', 'bury:giant']);
    match.playTurns(['attack:archer', 'attack:archer:2']);
    expect(match.moves(0)).toEqual(['attack:archer:2:1', 'attack:archer:2:2']);
    expect(match.view(0).prompt).toBe('Choose the amount.');
    expect(match.frame(1)).toEqual(matchOf(3, skirmish).frame(1));
    expect(match.turns.map(match.game.pacing.isPartial)).toEqual([true, true]);
    match.playTurns(['attack:archer:2:1', 'bury:monk']);
    expect(match.frame(2).history).toEqual([{ seat: 0, text: 'attack:archer:2:1' }]);
    expect(logOf(match, 2)).toEqual([
      'Seat 0 attacks Archer on Seat 2, with amount 1.',
      'Seat 1 buries a card.',
    ]);
    expect(logOf(match, 1).at(-1)).toBe('Seat 1 buries Monk.');
  });

  test.each([
    ['attack:giant', 'The giant sleeps.'],
    ['attack:monk', 'With Monk you would have no way to finish.'],
    ['attack:dragon', 'There is no "dragon" in Seat 0\'s hand.'],
    ['attack:archer:1', 'A move makes one choice. You can play attack:archer,'],
    ['dance', '"dance" is no move now.'],
    ['pass', "You can't pass while you have a move."],
    [{ type: 'attack' }, 'You can play attack:archer,'],
  ])('%j is refused with its reason', (move, reason) => {
    expect(reasonOf(matchOf(3, skirmish), 0, move)).toContain(reason);
  });

  test('one copy is not offered twice, and tokens are counted in place of cards', () => {
    const match = matchOf(2, (t) => {
      t.sheet({ card: {} });
      const [red, blue] = [t.token('red'), t.token('blue')];
      const hand = t.each.hand('hand', { holds: [red, red, blue] });
      return { round: t.action('pair').card(hand).card(hand) };
    });
    match.play(0, 'pair:blue');
    expect(match.moves(0)).toEqual(['pair:blue:red']);
    match.playTurns(['pair:blue:red', 'pair:red']);
    expect(match.moves(0)).toEqual(['pair:red:red', 'pair:red:blue']);
    expect(Object.keys(match.rules.statistics.definitions)).toEqual([
      'rounds',
      'pair.red',
      'pair.blue',
    ]);
  });

  test('each card is counted for the lab', () => {
    const match = matchOf(3, skirmish);
    match.play(0, 'bury:monk');
    const measure = (seat) => match.rules.statistics.measure(match.copyState(), seat);
    expect([measure(0)['bury.monk'], measure(0)['bury.giant'], measure(1)['bury.monk']]).toEqual([
      1, 0, 0,
    ]);
  });
});

describe('memory', () => {
  const pack = (t) =>
    t.sheet(
      Object.fromEntries(
        ['red', 'blue', 'green'].flatMap((suit) =>
          range(1, 4).map((rank) => [suit + rank, { suit }]),
        ),
      ),
    );

  test('a card that was peeked at is still in the hand, or among what was buried from it', () => {
    const match = matchOf(2, (t) => {
      const deck = t.pile('deck', { holds: pack(t) });
      const [hand, buried] = [t.each.hand('hand'), t.pile('buried')];
      const bury = t
        .action('bury')
        .card(hand)
        .does((me, card) => hand[me].move(card, buried));
      const setup = () => (deck.draw(hand[0]), hand[0].peek(1), deck.deal(hand[0], 2));
      return { setup, round: bury };
    });
    const [seen] = match.view(1).zones['hand.0'];
    match.play(0, match.moves(0)[1]);
    const places = imagined(match, 1).map((zones) =>
      Object.keys(zones).find((key) => zones[key].includes(seen)),
    );
    expect(new Set(places)).toEqual(new Set(['hand.0', 'buried']));
  });

  test('a seat that does not follow is imagined without that suit', () => {
    const rules = (t) => {
      const deck = t.pile('deck', { holds: pack(t) });
      const [hand, trick] = [t.each.hand('hand'), t.row('trick')];
      const play = t
        .action('play')
        .card(hand, { follow: (_me, card) => card.suit === (trick.at(0) ?? card).suit })
        .does((me, card) => hand[me].move(card, trick));
      return { setup: () => deck.deal(hand, 3), round: { turns: play } };
    };
    const suitOf = (id) => id.slice(0, -1);
    const voids = range(1, 30).flatMap((seed) => {
      const match = matchOf(3, rules, `${seed}`);
      for (const seat of [0, 1]) match.play(seat, match.moves(seat)[0]);
      const [led, played] = match.view(0).zones.trick.map(suitOf);
      return led === played ? [] : { match, led };
    });
    expect(voids.length).toBeGreaterThan(3);
    for (const { match, led } of voids) {
      expect(imagined(match, 0).flatMap((zones) => zones['hand.1'].map(suitOf))).not.toContain(led);
    }
  });

  test('what a seat imagines that another imagines still fits all that is public', () => {
    const match = matchOf(3, (t) => {
      const cast = t.pile('cast', { holds: t.sheet({ spy: {}, cook: {}, maid: {} }) });
      const role = t.each.hand('role');
      const votes = t.each.hand('votes', { holds: [t.token('aye'), t.token('nay')] });
      const setup = () => (
        cast.deal(role, 1),
        role[1].revealLack(({ id }) => id === role[2].pieces[0].id, 0)
      );
      return { setup, round: { together: t.action('vote').card(votes) } };
    });
    const { hidden, view, describe } = match.rules;
    expect(describe(match.view(0))).toMatch(/Role: 1 unseen \(not \w+\)/);
    expect(describe(match.view(2))).not.toContain('(not');
    const rng = new Rng('twice');
    for (let tries = 0; tries < 30; tries++) {
      const { places } = hidden.sample(view(hidden.sample(match.view(0), 0, rng), 1), 1, rng);
      expect(places.slice(4)).toEqual(match.copyState().places.slice(4));
    }
  });

  test('a bot takes the card that it remembers', () => {
    const game = defineTable({
      id: 'shells',
      players: 1,
      rules(t) {
        const [pea, shell] = [t.token('pea'), t.token('shell')];
        const row = t.pile('row', { holds: [pea, ...t.copies(shell, 7)] });
        const lift = t
          .action('lift')
          .pick('place', range(0, 7))
          .does((me, place) => t.end('lifted', row.at(place) === pea ? [me] : []));
        return {
          setup: () => range(0, 7).forEach((place) => (row.turnUp(place), row.turnDown(place))),
          round: lift,
        };
      },
    });
    const match = new Match(game, { seed: 'a' });
    match.play(0, createBot(game, {}, 'mcts:100').decide(match.observe(0), new Rng('a')).move);
    expect(match.outcome.scores).toEqual([1]);
  });

  test('dice under a cup are hidden until they are revealed', () => {
    const match = matchOf(2, (t) => {
      const cup = t.each.dice('cup', { count: 3, faces: 'owner' });
      return {
        setup: () => cup.forEach((one) => one.roll()),
        round: t.action('lift').does((me) => cup[me].reveal()),
      };
    });
    expect(match.view(1).dice['cup.0']).toEqual([null, null, null]);
    match.play(0, 'lift');
    expect(match.view(1).dice['cup.0']).toEqual(match.view(0).dice['cup.0']);
    expect(match.view(0).dice['cup.1']).toEqual([null, null, null]);
  });
});

test('boards', () => {
  const names = (cells) =>
    cells
      .map(({ name }) => name)
      .sort()
      .join();
  expect.assertions(8);
  matchOf(2, (t) => {
    const grid = t.grid('grid', { columns: 3, rows: 2 });
    const hexes = t.hexes('hexes', { radius: 2 });
    const [ring, road] = [
      t.track('ring', { length: 5, loops: true }),
      t.track('road', { length: 5 }),
    ];
    const map = t.map('map', { links: { dock: ['inn'], inn: ['mill'], isle: [] } });
    expect(names(grid.cell('b1').neighbours)).toBe('a1,b2,c1');
    expect(grid.groups(({ x }) => x !== 1).map(names)).toEqual(['a1,a2', 'c1,c2']);
    expect([hexes.cells.length, hexes.at(0, 0).name, hexes.at(0, 0).neighbours.length]).toEqual([
      19,
      'c3',
      6,
    ]);
    expect(hexes.at(-2, 2).distance(hexes.at(2, -2))).toBe(4);
    expect(ring.ahead(ring.at(1), -3).name).toBe('3');
    expect(road.ahead(road.at(1), 9).name).toBe('4');
    expect(map.cell('mill').distance(map.cell('dock'))).toBe(2);
    expect(map.cell('isle').distance(map.cell('dock'))).toBe(Infinity);
    return { round: t.action('go') };
  });
});

test('subsets count equal items as alike', () => {
  expect(subsets([1, 1, 2], 1, 2).map(String).sort()).toEqual(['1', '1,1', '1,2', '2']);
});

test.each([
  [
    /depend on the pile, which it can't see/,
    (t) => t.action('take').card(t.pile('pile', { holds: [t.token('a'), t.token('b')] })),
  ],
  [
    /Only setup, effects and steps may change/,
    (t, hand) => t.action('go').when(() => hand[0].draw(hand[1])),
  ],
  [
    /There is no Coin in the bank/,
    (t, hand, coin) =>
      (
        (bank) => () =>
          bank.move(coin, hand[0])
      )(t.row('bank')),
  ],
  [
    /Expected a zone, but got a list. Name one seat's/,
    (_t, hand, coin) => () => hand[0].move(coin, hand),
  ],
  [/Seat 0's hand has no order/, (_t, hand) => () => hand[0].top],
  [/There is no game yet/, (_t, hand) => hand[0].size],
  [
    /keep a card's id/,
    (t, _hand, coin) =>
      (
        (last) => () =>
          (last.value = [coin])
      )(t.data('last', [])),
  ],
  [/The name hand is used twice/, (t) => t.row('hand')],
  [/deck has no setting face/, (t) => t.pile('deck', { face: 'all' })],
  [/A step with act has no time/, (t) => ({ act: t.action('go'), time: 2 })],
  [/without a choice or an end/, () => () => {}],
])('a slip is named: %s', (message, roundOf) => {
  const rules = (t) => {
    const coin = t.token('coin');
    return { round: roundOf(t, t.each.hand('hand', { holds: [coin] }), coin) };
  };
  expect(() => matchOf(2, rules).moves(0)).toThrow(message);
});

test('plain rules join the derived ones, and can read the parts', () => {
  const match = matchOf(2, (t) => {
    const count = t.counter('count');
    const outcome = () => (count.value < 2 ? undefined : { scores: [0.75, 0.25], reason: 'plain' });
    return {
      round: t.action('go').does(() => count.value++),
      plain: (_derived, within) => ({ outcome: (state) => within(state, outcome) }),
    };
  });
  match.playTurns(['go', 'go']);
  expect(match.outcome.reason).toBe('plain');
  expect(match.rules.fast.playout).toBeUndefined();
});
