import { describe, expect, test } from 'vitest';
import { Rng } from '../../../engine/index.ts';
import { tokou } from './index.ts';
import { emptyPile, pileOf, sizeOf, SLOTS } from './kinds.ts';
import { COMMIT } from './move.ts';

const kindsOf = (text) =>
  text
    .split(' ')
    .filter(Boolean)
    .map((slot) => SLOTS.indexOf(slot));

/** Plays one turn between two fighters whose cards are free and do nothing but what is given. */
function fight(cards, plans, { combos = {}, before = [{}, {}], initiative = 0 } = {}) {
  const slots = SLOTS.map((slot) => [slot, { name: slot, cost: 0, ...cards[slot] }]);
  const dummy = { name: 'Dummy', ...Object.fromEntries(slots) };
  const options = tokou.options.parse({
    fighters: ['a', 'a'],
    cards: { a: dummy },
    combos,
    health: 50,
  });
  const rules = tokou.rules(options, 1);
  const rng = new Rng('fight');
  const state = { ...rules.setup(rng), initiative };
  const events = [];
  plans.map(kindsOf).forEach((plan, seat) => {
    Object.assign(state.players[seat], { hand: pileOf(plan) }, before[seat]);
    for (const move of [...plan, COMMIT])
      rules.apply(state, seat, move, rng, (event) => events.push(event));
  });
  const attacks = events.filter(({ type }) => type === 'attack');
  return {
    state,
    attacks,
    results: attacks.map(({ result }) => result),
    health: state.players.map(({ health }) => health),
    outcome: rules.outcome(state),
  };
}

const JAB = { melee1: { damage: 4 } };

describe('order', () => {
  test.each([
    [0, [0, 1, 0, 0]],
    [1, [1, 0, 0, 0]],
  ])(
    'attacks alternate from seat %i, the remainder comes last, and the initiative changes',
    (initiative, order) => {
      const { attacks, state } = fight(JAB, ['melee1 melee1 melee1', 'melee1'], { initiative });
      expect(attacks.map(({ seat }) => seat)).toEqual(order);
      expect(state.initiative).toBe(1 - initiative);
    },
  );

  test('a fighter who falls strikes no more', () => {
    const { outcome, health } = fight(JAB, ['melee1', 'melee1'], {
      before: [{ health: 1 }, { health: 4 }],
    });
    expect([outcome, health]).toEqual([{ scores: [1, 0], reason: 'ko' }, [1, 0]]);
  });
});

describe('effects', () => {
  test('guard absorbs only what comes after it, and ends with the turn', () => {
    const cards = { ...JAB, special1: { guard: 9 } };
    const { health, results, state } = fight(cards, ['melee1 melee1', 'special1']);
    expect([health, results[2], state.players[1].guard]).toEqual([[50, 46], 'blocked', 0]);
  });

  test('pierce ignores guard', () => {
    const cards = { melee1: { damage: 4, pierce: 1 }, special1: { guard: 9 } };
    expect(fight(cards, ['special1', 'melee1']).health).toEqual([46, 50]);
  });

  test('stun costs one card, unless the blow is blocked', () => {
    const cards = { ...JAB, melee2: { damage: 1, stun: 1 }, special1: { guard: 1 } };
    expect(fight(cards, ['melee2', 'melee1 melee1']).results).toEqual([
      'landed',
      'stunned',
      'landed',
    ]);
    expect(fight(cards, ['special1 melee1', 'melee2']).results).toEqual([
      'landed',
      'blocked',
      'landed',
    ]);
  });

  test('parry stops one Melee card and strikes back; dodge stops one Range card; a Super passes both', () => {
    const cards = {
      ...JAB,
      range1: { damage: 2 },
      super: { damage: 10 },
      special1: { parry: 3, dodge: 1 },
    };
    const { results, health } = fight(cards, ['special1', 'super melee1 range1 melee1 range1']);
    expect(results.slice(1)).toEqual(['landed', 'parried', 'dodged', 'landed', 'landed']);
    expect(health).toEqual([34, 47]);
  });

  test('a parry can win the match', () => {
    const cards = { ...JAB, special1: { parry: 3 } };
    const { outcome } = fight(cards, ['special1', 'melee1'], { before: [{}, { health: 3 }] });
    expect(outcome).toEqual({ scores: [1, 0], reason: 'parry' });
  });

  test('burn hurts at the end of the turn, through guard, and then halves', () => {
    const { health, state } = fight({ range1: { burn: 5 }, special1: { guard: 9 } }, [
      'special1',
      'range1',
    ]);
    expect([health, state.players[0].burn]).toEqual([[45, 50], 2]);
  });

  test('if burn would fell both, whoever has the initiative burns first', () => {
    const dying = { health: 1, burn: 1 };
    const { outcome } = fight({}, ['', ''], { before: [dying, dying], initiative: 1 });
    expect(outcome).toEqual({ scores: [1, 0], reason: 'burn' });
  });

  test('drain steals no more than is unspent', () => {
    const { attacks } = fight({ range1: { drain: 9 } }, ['range1', '']);
    expect(attacks[0].after.map(({ energy }) => energy)).toEqual([6, 0]);
  });

  test('charge goes into the next damage only, and healing stops at full health', () => {
    const cards = { ...JAB, special1: { charge: 3, heal: 9 } };
    const { health } = fight(cards, ['special1 melee1 melee1', ''], {
      before: [{ health: 45 }, {}],
    });
    expect(health).toEqual([50, 39]);
  });

  test('a draw into a full hand leaves the deck alone', () => {
    const before = [{ hand: [4, 5, 0, 0, 1, 0, 0], deck: [1, 0, 5, 5, 4, 5, 3] }, {}];
    const [player] = fight({ special1: { draw: 3 } }, ['special1', ''], { before }).state.players;
    expect([sizeOf(player.hand), sizeOf(player.deck)]).toEqual([10, 22]);
  });

  test('an empty deck is rebuilt without the cards in the hand or still to be played', () => {
    const before = [
      { hand: [1, 0, 0, 0, 1, 0, 0], deck: emptyPile(), discard: [0, 5, 0, 0, 0, 0, 0] },
      {},
    ];
    const { state } = fight({ special1: { draw: 2 } }, ['special1 melee1', ''], { before });
    expect(state.players[0]).toMatchObject({
      hand: [0, 5, 0, 0, 0, 0, 0],
      discard: [1, 0, 0, 0, 1, 0, 0],
    });
  });
});

describe('combos', () => {
  const combos = {
    pair: { name: 'Pair', run: ['melee1', 'melee2'], bonus: { damage: 1 } },
    three: { name: 'Three', run: ['melee', 'melee', 'melee'], bonus: { damage: 10 } },
  };
  const finished = (cards, plans) =>
    fight(cards, plans, { combos })
      .attacks.filter(({ seat }) => seat === 0)
      .map(({ combo }) => combo);

  test('need their order, and a card finishes only the longest', () => {
    expect(finished({}, ['melee2 melee1', ''])).toEqual([null, null]);
    expect(finished({}, ['melee1 range1 melee2', ''])).toEqual([null, null, null]);
    expect(finished({}, ['melee1 melee2 melee1 melee2', ''])).toEqual([
      null,
      'pair',
      'three',
      'three',
    ]);
    expect(fight({}, ['melee1 melee2 melee2', ''], { combos }).health).toEqual([50, 39]);
  });

  test('are broken by a stun', () => {
    const plans = ['melee1 melee1 melee2', 'range1'];
    expect(finished({ range1: { stun: 1 } }, plans)).toEqual([null, null, null]);
  });

  test('each built-in one can be finished', () => {
    const book = tokou.options.parse({}).combos;
    expect(Object.keys(book).length).toBeGreaterThanOrEqual(8);
    for (const [id, { run }] of Object.entries(book)) {
      const plan = run.map((place) => (SLOTS.includes(place) ? place : `${place}1`)).join(' ');
      expect(fight({}, [plan, ''], { combos: book }).attacks.at(-1).combo).toBe(id);
    }
  });
});
