import { describe, expect, test } from 'vitest';
import { logOf, matchOf, reasonOf } from '../../tests/games/small-tables.ts';
import { range, subsets } from './index.ts';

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
