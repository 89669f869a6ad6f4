import { describe, expect, test } from 'vitest';
import deckbuilder from '../../../templates/deckbuilder/rules.ts';
import dice from '../../../templates/dice/rules.ts';
import hexes from '../../../templates/hexes/rules.ts';
import tricks from '../../../templates/tricks/rules.ts';
import bluffs from '../../../tests/games/bluffs/rules.ts';
import drafting from '../../../tests/games/drafting/rules.ts';
import roles from '../../../tests/games/roles/rules.ts';
import gardens from '../../../tests/games/tables/gardens.ts';
import liars from '../../../tests/games/tables/liars.ts';
import memory from '../../../tests/games/tables/memory.ts';
import race from '../../../tests/games/tables/race.ts';
import shed from '../../../tests/games/tables/shed.ts';
import { Match, Rng } from '../../engine/index.ts';
import { makeFaces } from '../../faces/make-faces.tsx';
import { readLook } from '../../faces/read-look.ts';
import { stockOf } from '../../faces/stock.ts';
import { hostOf } from '../../tabletop/shown/host.ts';
import { handSpots } from '../../ui/table/spots.ts';
import { seatCounts } from '../guests/seat-range.ts';
import { arrange } from './arrange.ts';
import { beatsOf } from './beats.ts';
import { groupsOf, keyOf, offerOf } from './groups.ts';
import { Dealer } from './laid.ts';
import { pack } from './pack.ts';
import { Parts } from './parts.ts';
import { inPeople, newsOf } from './sentences.ts';
import { matWidths, middleWidths } from './tallies.tsx';

const GAMES = {
  deckbuilder,
  dice,
  hexes,
  tricks,
  bluffs,
  drafting,
  roles,
  gardens,
  liars,
  memory,
  race,
  shed,
};

function setUp(game, players, layout = {}) {
  const match = new Match(game, {
    options: seatCounts(game).length > 1 ? { players } : {},
    seed: 'table',
  });
  const host = hostOf(match.rules);
  const faces = makeFaces({
    title: '',
    stock: stockOf(game, match.options),
    look: readLook({}, 'look.ts'),
  });
  return { match, host, parts: new Parts(host.manifest(), faces, layout) };
}

/** Calls `see` before each move of a random game, with the table as seat 0 has it. */
function playThrough({ match, parts }, see) {
  const [rng, dealer] = [new Rng('moves'), new Dealer(parts.manifest)];
  let laid = dealer.lay(match.view(0), false);
  while (!match.outcome && match.length < 150) {
    const seat = match.nextActor;
    const before = laid;
    const move = rng.pick(match.moves(seat));
    see.before?.(seat, laid, move);
    match.play(seat, move);
    const told = beatsOf(match.events(0)).reduce(
      (one, beat) => dealer.after(one, beat.events),
      before,
    );
    laid = dealer.lay(match.view(0), false, told);
    see.after?.(told, laid);
  }
}

describe.each(Object.entries(GAMES))('%s', (_name, game) => {
  const counts = seatCounts(game).filter((count) => count <= 6);

  test('every legal move can be put together from what is on the table, before any of it is played', () => {
    const table = setUp(game, counts.at(-1));
    const { match, host, parts } = table;
    let start;
    playThrough(table, {
      before(seat, laid) {
        if (seat !== 0) return;
        const { chosen } = match.view(0);
        if (chosen === null) start = match.view(0);
        const { offers } = host.ask(start, 0, chosen);
        expect(offers.map(({ move }) => move)).toEqual(match.moves(0));
        for (const group of groupsOf(offers, parts, laid)) {
          for (const offer of group.offers) {
            const free = [...group.homes];
            const picked = offer.items.map(
              (item) =>
                free.splice(
                  free.findIndex(([, key]) => key === keyOf(item)),
                  1,
                )[0][0],
            );
            expect(offerOf(group, picked)).toBe(offer);
          }
        }
      },
    });
    expect(start).toBeDefined();
  });

  test('events lead to the view, and no piece is lost, doubled or shown unseen', () => {
    const table = setUp(game, counts.at(-1));
    const numbersOf = ({ zones }) =>
      Object.values(zones).map((things) => things.map(({ number }) => number).sort());
    const valuesOf = (one) => Object.values(one.dice).map((cup) => cup.map(({ value }) => value));
    playThrough(table, {
      after(told, laid) {
        const view = table.match.view(0);
        expect(numbersOf(laid)).toEqual(numbersOf(told));
        expect(new Set(numbersOf(laid).flat()).size).toBe(numbersOf(laid).flat().length);
        expect(told.counters).toEqual(view.counters);
        if (!table.match.outcome) expect(valuesOf(told)).toEqual(valuesOf(laid));
        for (const [key, things] of Object.entries(laid.zones)) {
          const known = view.zones[key].filter((entry) => typeof entry === 'string');
          expect(things.flatMap(({ piece }) => piece ?? []).sort()).toEqual(known.sort());
        }
      },
    });
  });

  test('it fits a desktop and the phones, with nothing overlapping', () => {
    const apart = (a, b) =>
      Math.min(
        a.left + a.width - b.left,
        b.left + b.width - a.left,
        a.top + a.height - b.top,
        b.top + b.height - a.top,
      ) < 1;
    const expectWithin = (boxes, width, height) => {
      for (const [at, box] of boxes.entries()) {
        expect(
          Math.max(
            -box.left,
            -box.top,
            box.left + box.width - width,
            box.top + box.height - height,
          ),
        ).toBeLessThan(1);
        expect(boxes.slice(at + 1).every((other) => apart(box, other))).toBe(true);
      }
    };
    for (const players of [counts[0], counts.at(-1)]) {
      const { parts } = setUp(game, players);
      const middle = {
        parts,
        standing: 'shared',
        members: parts.of(undefined),
        tallies: middleWidths(parts, []),
      };
      for (const [width, height] of [
        [1440, 846],
        [390, 616],
        [375, 505],
        [796, 340],
        [592, 360],
      ]) {
        const boxes = arrange({
          parts,
          near: 1 % players,
          width,
          height,
          middle,
          counters: matWidths(parts),
        });
        const mats = boxes.mats.map(({ box }) => box);
        expectWithin(
          [...mats, boxes.middle, boxes.bar, boxes.fan, boxes.log].filter(Boolean),
          width,
          height,
        );
        const packed = pack(middle, boxes.middle.width, boxes.middle.height, 148);
        expectWithin(
          packed.map(({ box }) => box),
          boxes.middle.width,
          boxes.middle.height,
        );
      }
    }
  });
});

test('the table guesses how each zone lies, and a layout overrules it', () => {
  const kinds = ({ parts }) =>
    [...parts.of(undefined), ...parts.of(0)].map(({ entry, kind }) => `${entry.name} ${kind}`);
  expect(kinds(setUp(deckbuilder, 2))).toEqual([
    'supply pile',
    'market row',
    'played row',
    'scrapyard pile',
    'discards pile',
    'deck pile',
    'hand hand',
  ]);
  const layout = { piles: ['played'], spread: ['discards'], hidden: ['scrapyard', 'deck'] };
  expect(kinds(setUp(deckbuilder, 2, layout))).toEqual([
    'supply pile',
    'market row',
    'played pile',
    'discards row',
    'hand hand',
  ]);
  expect(
    setUp(deckbuilder, 2, { ...layout, labels: { buy: 'Hire', markt: 'Port' } }).parts.strays(),
  ).toEqual(['markt']);
  expect(
    setUp(hexes, 2)
      .parts.of(undefined)[0]
      .overlays.map(({ name }) => name),
  ).toEqual(['sites']);
});

test('the front page knows the range of players', () => {
  expect([tricks, dice, memory].map(seatCounts)).toEqual([[2, 3, 4, 5], [1, 2, 3, 4], [2]]);
});

test('on a phone, a finger finds each of fifteen cards in a hand', () => {
  const spots = handSpots(15, {
    width: 365,
    height: 125,
    ratio: 1.4,
    pieceWidth: 150,
    lines: Infinity,
  }).map(({ spot }) => spot);
  const gaps = spots.flatMap((a, at) =>
    spots.slice(at + 1).map((b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))),
  );
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(38);
});

test.each([
  ['Seat 0 buys Kite.', 'You buy Kite.'],
  ['Seat 0 passes.', 'You pass.'],
  ['Seat 0 tries again.', 'You try again.'],
  ['Seat 0 is out.', 'You are out.'],
  ["Seat 0's glory: 3 (+1).", 'Your glory: 3 (+1).'],
  ['Seat 1 robs Seat 0.', 'Ann robs you.'],
  ['Seat 1 gives Seat 0 coins.', 'Ann gives Bo coins.'],
  ['Three sharks: Seat 0 goes home.', 'Three sharks: you go home.'],
  ['Seat 0 draws and discards.', 'Bo draws and discards.'],
  ['Seat 7 is empty.', 'Seat 7 is empty.'],
])('"%s" is told as "%s"', (sentence, told) => {
  expect(
    inPeople(sentence, [
      { name: 'Bo', you: true },
      { name: 'Ann', you: false },
    ]),
  ).toBe(told);
});

test('the bar tells of the move that ended a round, and not of the next round', () => {
  const log = ['Seat 1 buys Inn.', 'Seat 1, coins: 2 (-3).', 'Round 2 begins.'];
  expect(newsOf(log)).toBe('Seat 1 buys Inn.');
});
