import { expect, test } from 'vitest';
import { Match, resolveOptions } from '../../src/engine/index.ts';
import { deduce } from '../../src/games/zulzo/rules/deduce.ts';
import { explain } from '../../src/games/zulzo/rules/explain.ts';
import zulzo from '../../src/games/zulzo/rules/index.ts';
import { roomName, sourceName } from '../../src/games/zulzo/rules/names.ts';
import { advise } from '../../src/games/zulzo/rules/reasoner.ts';
import { TOWER } from '../../src/games/zulzo/rules/tower.ts';

/** Every puzzle of the tower, just before its door is opened. */
const views = TOWER.flatMap(({ id }) =>
  ['a', 'b', 'c'].flatMap((seed) => {
    const match = new Match(zulzo, { options: resolveOptions(zulzo, {}, id), seed });
    const ready = [];
    while (!match.outcome) {
      const view = match.view(0);
      const { move } = advise(view);
      if (move.type === 'open') ready.push(view);
      match.play(0, move);
    }
    return ready;
  }),
);

test('an explanation holds all the gossip that it needs, and no other', () => {
  let dropped = 0;
  for (const { floor, lines } of views) {
    const { speakerSteps, doorSteps, left } = deduce(floor, lines);
    const told = explain(floor, lines, []).slice(0, -1 - doorSteps.length);
    dropped += speakerSteps.length - told.length;
    const solves = (gossip) => {
      const used = [...gossip, ...doorSteps];
      const heard = lines.map((said) =>
        said.filter((line) => used.some((one) => one.line === line)),
      );
      return deduce(floor, heard).left === left;
    };
    const needed = speakerSteps.filter(
      (step) => !solves(speakerSteps.filter((one) => one !== step)),
    );
    expect(told.map(({ source }) => source)).toEqual(needed.map(({ source }) => source));
  }
  expect(dropped).toBeGreaterThan(0);
});

test('an explanation says which room a speaker is in', () => {
  const found = views.flatMap(({ floor, lines }) => {
    const text = explain(floor, lines, [])
      .map(({ reason }) => reason)
      .join(' ');
    return floor.sources.flatMap(({ room }, source) => {
      const name = sourceName(floor, source);
      if (!text.includes(`same room as ${name}`)) return [];
      return text.includes(`${name} is in the ${roomName(floor, room)}.`);
    });
  });
  expect(new Set(found)).toEqual(new Set([true]));
});

test("a hint about a bucket-wearer's clue says whether they are dizzy, and goes on", () => {
  const masked = views.filter(({ floor, lines }) => {
    const [{ source }] = deduce(floor, lines).doorSteps;
    return floor.sources[source].look === 'bucket';
  });
  expect(masked.length).toBeGreaterThan(0);
  for (const view of masked) {
    const {
      dizzy,
      doorSteps: [{ source }],
    } = deduce(view.floor, view.lines);
    const { remark } = advise(view);
    expect(remark).toContain(
      `${sourceName(view.floor, source)} ${dizzy[source] ? 'is' : 'is not'} dizzy.`,
    );
    expect(remark).toMatch(/Chalk the doors|gets it right|the opposite of that/);
  }
});
