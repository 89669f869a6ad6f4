import { describe, expect, test } from 'vitest';
import { fromMatchFile, toMatchFile } from '../../src/engine/index.ts';
import { ENTITIES } from '../../src/games/syslogic/content/entities.ts';
import { FINDINGS, TOOL_WORDS } from '../../src/games/syslogic/content/tool-words.ts';
import { TUTORIALS } from '../../src/games/syslogic/content/tutorials.ts';
import { RULES, WORDS } from '../../src/games/syslogic/content/words.ts';
import { REFUSALS } from '../../src/games/syslogic/content/refusals.ts';
import { isBroken } from '../../src/games/syslogic/rules/machine.ts';
import { audit, isKnown } from '../../src/games/syslogic/rules/quests/audit.ts';
import { earnedBy, EVERYTHING, QUESTS } from '../../src/games/syslogic/rules/quests/campaign.ts';
import { amountReached } from '../../src/games/syslogic/view/reached.ts';
import { begin, observe } from '../../src/games/syslogic/rules/quests/driver.ts';
import { formatQuests, parseQuests } from '../../src/games/syslogic/rules/quests/quest.ts';
import { MODULES } from '../../src/games/syslogic/rules/tiles.ts';
import { EVENTS, VALUES } from '../../src/games/syslogic/rules/world/watched.ts';
import { on, played } from './play.ts';

describe.each(QUESTS)('$id', ({ id, timeLimit }) => {
  test('its stored circuit completes it with what is unlocked by then', () => {
    const match = played('', id);
    const { moves } = match.rules.puzzle.solve(match.copyState());
    for (const { move } of moves) expect(match.play(0, move).ok).toBe(true);
    expect(match.outcome).toEqual({ scores: [1], reason: 'completed' });
    expect(Object.values(match.view(0).machines).filter(isBroken)).toEqual([]);
    expect(fromMatchFile(match.game, toMatchFile(match)).view(0)).toEqual(match.view(0));
  });

  test('an empty grid fails it, and earns nothing', () => {
    const match = played(`try t${timeLimit * 10}`, id);
    expect(match.view(0).trial.status).toBe('failed');
    expect(match.outcome).toBeUndefined();
  });
});

test.each([
  ['night-light', 'lamp', 'put/constant/c3 wire/c3.out/g3.in'],
  ['about-turn', 'vacuum', 'put/constant/f1 put/constant/f6 wire/f1.out/h1.in wire/f6.out/h6.in'],
  ['burnt-pancakes', 'hood', 'wire/a3.out/h3.in'],
  ['burnt-pancakes', 'hood', 'put/constant/c3 wire/c3.out/h3.in'],
  ['cosy', 'stove', 'put/not/d2 wire/a2.out/d2.in wire/d2.out/h2.in'],
  ['long-breaths', 'stove', 'put/not/d2 wire/a2.out/d2.in wire/d2.out/h2.in'],
  ['thirsty', 'gardener', 'put/constant/f1 put/constant/f6 wire/f1.out/h1.in wire/f6.out/h6.in'],
  ['wait-for-it', 'sorter', 'put/constant/f6 wire/f6.out/h6.in wire/b3.green/h4.in'],
])('%s is not won by a shortcut', (quest, entity, moves) => {
  expect(played(`${on(entity, moves)} try t900`, quest).view(0).trial.status).toBe('failed');
});

test('any circuit that does the job wins, but not one that is meddled with', () => {
  const own = on('lamp', 'put/constant/h4 turn/h4 set/h4/value/0.95 wire/g3.in/h4.out');
  expect(played(`${own} try t30`, 'first-light').outcome?.scores).toEqual([1]);
  expect(played(`${own} try t10 lamp/set/h4/value/1 t30`, 'first-light').view(0).trial).toBeNull();
});

test('what is locked is refused', () => {
  const match = played('lamp/put/constant/c3', 'first-light');
  expect(match.playText(0, 'vacuum/open').reason).toMatch('still locked');
  expect(match.playText(0, 'lamp/put/not/d3').reason).toMatch('not yet');
  expect(match.playText(0, 'lamp/wire/a5.out/g3.in').reason).toMatch('still locked');
});

test('a held value must hold without a break, and all requirements at once', () => {
  const goal = {
    requires: [
      { value: 'x', atLeast: 1, seconds: 2 },
      { event: 'ping', times: 1 },
    ],
  };
  const progress = begin(goal);
  const statuses = [[1], [1], [0, 'ping'], [1], [1]].map(([x, ...events]) => {
    observe(goal, 'all', progress, { value: () => x, events, milliseconds: 1000 });
    return progress.status;
  });
  expect(statuses.indexOf('done')).toBe(4);
});

test('any one requirement completes a tutorial, whichever has the focus', () => {
  expect(played('lamp/put/constant/c3 lamp/undo').view(0).learned).toEqual(['open', 'put', 'tidy']);
  expect(TUTORIALS.flatMap(({ requires }) => requires).filter((one) => !isKnown(one))).toEqual([]);
});

test('the campaign is sound, and unlocks everything', () => {
  expect(audit(QUESTS)).toEqual([]);
  const { entities, modules, tiles } = earnedBy(QUESTS);
  expect(new Set([...entities, ...tiles])).toEqual(
    new Set([...EVERYTHING.entities, ...EVERYTHING.tiles]),
  );
  expect(new Set(modules)).toEqual(
    new Set(Object.values(ENTITIES).flatMap(({ palette }) => palette)),
  );
});

test('the audit finds cycles, unknown values and quests that are out of reach', () => {
  const quest = (id, after, more) => ({ ...QUESTS[0], id, after, ...more });
  const quests = [
    quest('a', ['b']),
    quest('b', ['a']),
    quest('c', [], { requires: [{ value: 'constructor' }] }),
    quest('d', ['c']),
    quest('e', ['z']),
  ];
  expect(
    audit(quests).map(({ index, kind, name }) => `${quests[index].id} ${kind} ${name}`),
  ).toEqual([
    'a cycle a, b',
    'a unreachable b',
    'b cycle a, b',
    'b unreachable a',
    'c unknownValue constructor',
    'd unreachable c',
    'e unknownQuest z',
    'e unreachable z',
  ]);
});

test('a quest file comes back, and its faults are placed', () => {
  expect(parseQuests(`\uFEFF${formatQuests(QUESTS)}`, 'q.json')).toEqual(QUESTS);
  const faulty = formatQuests([{ ...QUESTS[0], timeLimit: 9999 }]);
  expect(() => parseQuests(faulty, 'q.json')).toThrow('q.json: quests.0.timeLimit');
});

test('every text is in English and German, with the same gaps', () => {
  const textsIn = (value) => {
    if (typeof value !== 'object') return [];
    return 'en' in value || 'de' in value ? [value] : Object.values(value).flatMap(textsIn);
  };
  const texts = textsIn([
    WORDS,
    RULES,
    TOOL_WORDS,
    FINDINGS,
    REFUSALS,
    QUESTS,
    TUTORIALS,
    MODULES,
    ENTITIES,
    VALUES,
    EVENTS,
  ]);
  const gaps = (text) => String(text.match(/\{\w+\}/g)?.sort());
  expect(texts.length).toBeGreaterThan(300);
  expect(texts.filter(({ en, de }) => !en || !de || gaps(en) !== gaps(de))).toEqual([]);
});

test.each([
  [{ value: 'heat', atLeast: 90 }, [10, 89.99, 40], '89.9'],
  [{ value: 'heat', atMost: 20 }, [50, 20.01, 30], '20.1'],
  [{ value: 'heat', atLeast: 20, atMost: 23, seconds: 9 }, [30, 21, 22, 30, 21, 5], '21 for 2 s'],
  [{ value: 'heat', atLeast: 1 }, [NaN], '–'],
  [{ event: 'bump', times: 5 }, [0, 0, 0], '3'],
])('a failed test tells the nearest that it came to %j', (condition, values, told) => {
  const goal = { requires: [condition], timeLimit: values.length };
  const progress = begin(goal);
  for (const value of values)
    observe(goal, 'all', progress, { value: () => value, events: ['bump'], milliseconds: 1000 });
  expect(progress.status).toBe('failed');
  const wording = { number: String, say: (_, { what, seconds }) => `${what} for ${seconds} s` };
  expect(amountReached(condition, progress.reached.requires[0], wording)).toBe(told);
});
