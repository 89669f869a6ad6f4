// The built-in editors open all that the first release stored or linked to.
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { ownEnemies } from '../src/games/nyqist/tools/bestiary.ts';
import { benches, withImported } from '../src/games/nyqist/tools/house-rules.ts';
import { worldOf } from '../src/games/smuggler/rules/world.ts';
import { drafts } from '../src/games/smuggler/tools/editor/drafts.ts';
import { addZone, removeZone, steadyTypes } from '../src/games/smuggler/tools/editor/edits.ts';
import { problemsOf } from '../src/games/smuggler/tools/editor/problems.ts';
import { audit } from '../src/games/syslogic/rules/quests/audit.ts';
import { QUESTS } from '../src/games/syslogic/rules/quests/campaign.ts';
import { EVENTS, isDeed } from '../src/games/syslogic/rules/world/watched.ts';
import { questSets } from '../src/games/syslogic/tools/editor/quest-sets.ts';
import { usable, verdictOn } from '../src/games/syslogic/tools/editor/solution.ts';
import { sharedQuery } from '../src/ui/workshop/address.ts';
import { openPlace, readShelf } from '../src/ui/workshop/shelf.ts';
import { fittingsOf } from '../src/ui/workshop/workshop.ts';
import { importBackup } from '../src/web/storage/backup.ts';

vi.mock('../src/ui/notices.tsx');

const backup = readFileSync('tests/compat/backup-1.json', 'utf8');
const released = (name: string) => JSON.parse(backup).records.find(({ store }) => store === name);

test.each([
  ['Smuggler', drafts, (data) => JSON.parse(data.text)],
  ['sys:logic', questSets, (data) => data],
  ['enemy', ownEnemies, (data) => data],
  ['formula', benches, (data) => data],
])('the %s editor opens on its released draft, whole', async (_, defined, draftIn) => {
  const workshop = fittingsOf(defined);
  const { records } = JSON.parse(backup);
  const record = released(workshop.definition.name);
  const file = {
    ...JSON.parse(backup),
    records: records.filter((one) => one.store === record.store),
  };
  await importBackup(JSON.stringify(file), 'backup');
  const open = await openPlace(workshop, await readShelf(workshop));
  expect(open.key).toBe(record.key);
  expect(open.kept.draft).toEqual(draftIn(record.value.data));
});

test('a link to a Smuggler level is what the release made', () => {
  const { text } = released('smuggler.drafts').value.data;
  const level = drafts.definition.file.read(text, 'link');
  expect(level).toEqual(JSON.parse(text));
  expect(sharedQuery(fittingsOf(drafts), level)).toEqual({ level: JSON.stringify(level) });
});

test('Smuggler’s counters keep their order when the rules number the cargo anew', () => {
  const level = structuredClone(drafts.definition.blank);
  addZone(level);
  removeZone(level, 'home');
  const before = worldOf(level);
  level.zones[0].cargo.grain = 1;
  const after = worldOf(level);
  expect(after.types).not.toEqual(before.types);
  for (const world of [before, after]) {
    expect(steadyTypes(world).map(([, type]) => world.types[type])).toEqual([
      'fox',
      'hen',
      'grain',
    ]);
  }
});

test('Smuggler tells every fault at its place in the form', () => {
  const level = structuredClone(drafts.definition.blank);
  level.ship.minLoad = 3;
  level.zones[0].slots = 1;
  expect(problemsOf(level)).toEqual([
    { place: 'ship', text: 'Least load is more than Capacity, which is 1.' },
    { place: 'zones.0', text: 'Slots at Home: the cargo that starts here does not fit them.' },
  ]);
});

const [first] = QUESTS;

test('a quest that waits for any of the player’s 13 deeds is reported, with what it blocks', () => {
  const deeds = Object.keys(EVENTS).filter(isDeed);
  expect(deeds).toHaveLength(13);
  for (const event of deeds) {
    const findings = audit(QUESTS.with(0, { ...first, requires: [{ event, times: 1 }] }));
    expect(findings[0]).toEqual({ index: 0, kind: 'deed', name: event });
    expect(findings[1].kind).toBe('unreachable');
  }
});

test.each([
  [{}, 'passes'],
  [{ requires: [], solution: {} }, 'noGoal'],
  [{ requires: [] }, 'noGoal'],
  [{ requires: [{ value: 'time', atLeast: 1 }] }, 'needless'],
  [{ solution: {} }, 'noCircuit'],
  [{ requires: [{ event: 'bump', times: 1 }] }, 'flunks'],
])('the first quest with %j: %s', (changes, verdict) => {
  expect(verdictOn({ ...first, ...changes }, QUESTS)).toBe(verdict);
});

test('only wired circuits in a quest’s own machines can become its solution', () => {
  expect(usable({ lamp: { modules: [], wires: [] } }, first, QUESTS)).toBeUndefined();
  expect(usable({ vacuum: first.solution.lamp }, first, QUESTS)).toBeUndefined();
  expect(usable(first.solution, first, QUESTS)).toEqual(first.solution);
});

test('imported pins join the bench’s once, and too many are refused', () => {
  const bench = released('nyqist.formulas').value.data;
  const pins = (from: number, length: number) =>
    Array.from({ length }, (_, index) => ({ ...bench.pins[0], expected: from + index }));
  const present = { ...bench, pins: pins(0, 3) };
  expect(withImported(present, { ...bench, pins: pins(2, 3) }).pins).toEqual(pins(0, 5));
  expect(() => withImported(present, { ...bench, pins: pins(3, 98) })).toThrow('101 pins');
});
