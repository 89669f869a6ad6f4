// Random scripts of moves between zones of every kind, played through every deal and secret choice.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DrawWalk } from '../engine/draw-walk.ts';
import { Rng } from '../engine/index.ts';
import { reaches } from '../engine/turns.ts';
import { defineTable } from './index.ts';

const SEATS = 3;
const VIEWERS = [0, 1, 2, 'spectator'];

/** Each step is made by one seat, and does nothing where it finds no card. */
function scripted(seed, deck, length) {
  return defineTable({
    id: 'script',
    players: SEATS,
    rules(t) {
      const rng = new Rng(seed);
      const kinds = t.sheet({ a: {}, b: {}, c: {}, d: {}, e: {} });
      const pile = t.pile('pile', { holds: deck.map((kind) => kinds[kind]) });
      const hand = t.each.hand('hand');
      const rack = t.each.row('rack', { faces: rng.pick(['owner', 'others', 'none']) });
      const shared = [pile, t.row('open'), t.bag('bag'), t.pile('aside')];
      const zones = [...shared, pile, hand[0], hand[1], hand[1], rack[1]];
      const ordered = [pile, shared[3], rack[1]];
      const steps = Array.from({ length }, (_, step) => {
        const seat = rng.int(2);
        const [from, to, row] = [rng.pick(zones), rng.pick(zones), rng.pick(ordered)];
        const [place, count, kind] = [rng.pick([0, -1]), 1 + rng.int(2), rng.pick(kinds)];
        const action = t.action(`step${step}`);
        const ifAny = (effect) => () => action.does(() => row.size > 0 && effect());
        rng.pick([
          ...Array(3).fill(() => action.card(hand).does((me, card) => hand[me].move(card, to))),
          ...Array(2).fill(() => action.does(() => pile.deal(hand[seat], count))),
          () => action.card(hand).does((me, card) => hand[me].peek(1 - me, card)),
          () => action.does(() => from.deal(to, count)),
          () => action.does(() => from.moveAll(to)),
          () => action.does(() => from.shuffle()),
          () => action.does(() => from.peek(seat)),
          () => action.does(() => t.rotate(hand)),
          () => action.does(() => t.say(`${from.revealLack((card) => card === kind)}`)),
          ifAny(() => row.peek(seat, place)),
          ifAny(() => row.turnUp(place)),
          ifAny(() => row.move(place, to)),
        ])();
        return { turns: action, who: () => [seat] };
      });
      const deal = t.action('deal').does(() => pile.deal(hand.slice(0, 2), 1));
      return { round: [deal, ...steps, t.action('stop')], rounds: 1 };
    },
  }).rules({}, 1);
}

/** Every way that the game can go, step by step, with all that each viewer was told on the way. */
function* everyStep(rules) {
  const walk = new DrawWalk();
  const told = VIEWERS.map(() => '');
  let lines = walk.list(() => ({ state: rules.setup(walk), told }), 1e4).results;
  for (;;) {
    const distinct = new Map(lines.map((line) => [JSON.stringify(line), line]));
    lines = [...distinct.values()];
    yield lines;
    if (lines.length > 1500) return;
    const next = [];
    for (const { state, told } of lines) {
      const [seat] = rules.actors(state);
      const moves = [];
      rules.moves(state, seat, moves);
      if (moves[0] === 'stop') return;
      for (const move of moves) {
        const audience = rules.hidden.audience(state, seat, move);
        const step = () => {
          const after = rules.fast.clone(state);
          const heard = VIEWERS.map(
            (viewer, at) => told[at] + (viewer === seat || reaches(audience, viewer) ? move : ''),
          );
          rules.apply(after, seat, move, walk, (event, { to }) =>
            VIEWERS.forEach(
              (viewer, at) => reaches(to, viewer) && (heard[at] += JSON.stringify(event)),
            ),
          );
          return { state: after, told: heard };
        };
        next.push(...walk.list(step, 1e4).results);
      }
    }
    lines = next;
  }
}

/** The states that one viewer can't tell apart by what it was told. */
function alike(lines, viewer) {
  const groups = new Map();
  for (const { state, told } of lines) {
    const key = told[VIEWERS.indexOf(viewer)];
    groups.set(key, [...(groups.get(key) ?? []), state]);
  }
  return [...groups.values()];
}

const holds = (numRuns, property) =>
  fc.assert(
    fc.property(fc.nat(), (seed) => property(`${seed}`)),
    { seed: 1, numRuns: numRuns * Number(process.env.FUZZ_ROUNDS ?? 1), endOnFailure: true },
  );

const layout = ({ places }) => JSON.stringify(places);

test('no card is lost or doubled, and a view and moves follow from what the viewer was told', () => {
  holds(25, (seed) => {
    const deck = [0, 0, 1, 2];
    const rules = scripted(seed, deck, 8);
    for (const lines of everyStep(rules)) {
      const packs = lines.map(({ state }) =>
        state.places
          .flat()
          .map((value) => value >> 1)
          .sort()
          .join(),
      );
      expect(new Set(packs)).toEqual(new Set([deck.join()]));
      for (const viewer of VIEWERS) {
        for (const states of alike(lines, viewer)) {
          const sights = states.map((state) => {
            const moves = [];
            if (rules.actors(state).includes(viewer)) rules.moves(state, viewer, moves);
            return JSON.stringify([rules.view(state, viewer), moves]);
          });
          expect(new Set(sights).size).toBe(1);
        }
      }
    }
  });
});

test('events name no card that the viewer does not see in a zone that it left or entered', () => {
  holds(150, (seed) => {
    const rules = scripted(seed, [0, 1, 2, 3, 4], 10);
    const rng = new Rng(seed);
    const state = rules.setup(rng);
    for (let step = 0; step <= 10; step++) {
      const [seat] = rules.actors(state);
      const move = rules.fast.randomMove(state, seat, rng);
      const before = VIEWERS.map((viewer) => rules.view(state, viewer));
      const events = [];
      rules.apply(state, seat, move, rng, (event, { to }) => events.push({ event, to }));
      VIEWERS.forEach((viewer, at) => {
        const seen = [before[at], rules.view(state, viewer)].flatMap(({ zones }) =>
          Object.values(zones).flat(),
        );
        const named = events
          .filter(({ to }) => reaches(to, viewer))
          .flatMap(({ event }) => event.piece ?? event.pieces ?? []);
        expect(seen).toEqual(expect.arrayContaining(named));
      });
    }
  });
});

test.each([
  ['all differ', [0, 1, 2, 3]],
  ['have copies', [0, 0, 1, 1, 2]],
])('where cards %s, samples can be every true state, and are seldom any other', (_, deck) => {
  const groups = { all: 0, forgetful: 0 };
  holds(20, (seed) => {
    const rules = scripted(seed, deck, 7);
    const rng = new Rng(seed);
    const lines = [...everyStep(rules)].at(-1);
    for (const seat of [0, 1, 2]) {
      for (const states of rng.shuffle(alike(lines, seat)).slice(0, 2)) {
        const view = rules.view(states[0], seat);
        const [real, sampled] = [new Set(states.map(layout)), new Set()];
        const isMissing = () => [...real].some((one) => !sampled.has(one));
        for (let tries = 0; tries < 60 || (tries < 20_000 && isMissing()); tries++) {
          const state = rules.hidden.sample(view, seat, rng);
          if (tries === 0) expect(rules.view(state, seat)).toEqual(view);
          sampled.add(layout(state));
        }
        expect(isMissing()).toBe(false);
        // That a zone does hold some card is an inference, which the kit doesn't keep.
        if (lines.find(({ state }) => state === states[0]).told[seat].includes('"false"')) continue;
        groups.all++;
        if (sampled.size > real.size) groups.forgetful++;
      }
    }
  });
  expect(groups.forgetful / groups.all).toBeLessThan(0.01);
});

test('play goes on from imagined states, for every seat, without a card being lost', () => {
  holds(200, (seed) => {
    const deck = [0, 0, 1, 1, 2, 2, 3];
    const rules = scripted(seed, deck, 16);
    const rng = new Rng(seed);
    let state = rules.setup(rng);
    for (let step = 0; step <= 16; step++) {
      const [seat] = rules.actors(state);
      if (step > 8) state = rules.hidden.sample(rules.view(state, seat), seat, rng);
      rules.apply(state, seat, rules.fast.randomMove(state, seat, rng), rng);
      expect(
        state.places
          .flat()
          .map((value) => value >> 1)
          .sort(),
      ).toEqual(deck);
    }
  });
});
