import { describe, expect, test } from 'vitest';
import { matchOf } from '../../../tests/games/small-tables.ts';
import { createBot } from '../../ai/index.ts';
import { Match, Rng } from '../../engine/index.ts';
import { defineTable, range } from '../index.ts';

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
