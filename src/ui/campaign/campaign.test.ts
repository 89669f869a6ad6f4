import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { defineGame, resolveOptions } from '../../engine/index.ts';
import { importBackup } from '../../web/storage/backup.ts';
import { savedMatches } from '../../web/storage/saved-matches.ts';
import type { Origin } from '../origin.ts';
import type { Result } from '../result.ts';
import { database } from '../storage/database.ts';
import { Records } from '../storage/records.ts';
import { defineCampaign, trackerOf, type Campaign } from './campaign.ts';

vi.mock('../notices.tsx');

const game = defineGame({
  id: 'pebbles',
  title: 'Pebbles',
  options: z.object({ pile: z.int().default(9) }),
  levels: ['few', 'some', 'many'].map((id, pile) => ({ id, title: id, options: { pile } })),
  rules: () => ({
    seats: 2,
    setup: () => ({}),
    actors: () => [0],
    moves: (_state, _seat, out: number[]) => void out.push(1),
    apply() {},
    outcome: () => undefined,
  }),
});

const finish = (level: string, more: Partial<Result> = {}): Result => ({
  outcome: { scores: [1, 0], reason: 'last' },
  ...{ view: {}, options: resolveOptions(game, {}, level), seed: 's', moves: 5, seconds: 9 },
  players: [false, true].map((bot) => ({ name: '', bot, you: !bot })),
  hints: 0,
  origin: { kind: 'campaign', level },
  ...more,
});
const standings = async (campaign: Campaign) =>
  (await campaign.load()).stages.map(({ standing }) => standing).join(' ');
const clear = async () => (await database()).clear('records');
const plain = () => trackerOf(defineCampaign({ game }));

beforeEach(async () => {
  vi.restoreAllMocks();
  await clear();
});

test('a win opens the next level, a loss or a draw does not, and erasing locks it again', async () => {
  const campaign = plain();
  for (const scores of [
    [0, 1],
    [0.5, 0.5],
  ]) {
    await campaign.record(finish('few', { outcome: { scores, reason: 'last' } }));
  }
  await campaign.record(finish('some'));
  expect(await standings(campaign)).toBe('open locked locked');
  await campaign.record(finish('few'));
  expect(await standings(plain())).toBe('won open locked');
  expect(await campaign.request()).toMatchObject({ origin: { kind: 'campaign', level: 'some' } });
  expect(await campaign.request('many')).toMatchObject({ origin: { kind: 'free' } });
  await plain().erase();
  expect(await standings(campaign)).toBe('open locked locked');
});

test.each<Origin['kind']>(['editor', 'link', 'tuned', 'file', 'free', 'online'])(
  'a match of the origin %s earns nothing',
  async (kind) => {
    const campaign = plain();
    await campaign.record(finish('few', { origin: { kind, level: 'few' } }));
    expect(await standings(campaign)).toBe('open locked locked');
  },
);

test('in any order and from any tab, the best of each figure is kept', async () => {
  const figures = { moves: fc.nat(9), seconds: fc.nat(9), hints: fc.nat(1), rewinds: fc.nat(1) };
  const tabs = [plain(), plain()];
  const property = fc.asyncProperty(
    fc.array(fc.record(figures), { minLength: 1 }),
    async (wins) => {
      await tabs[0].erase();
      await Promise.all(wins.map((win, index) => tabs[index % 2].record(finish('few', win))));
      expect((await tabs[1].load()).stages[0].best).toEqual({
        moves: Math.min(...wins.map(({ moves }) => moves)),
        seconds: Math.min(...wins.map(({ seconds }) => seconds)),
        stars: Math.max(...wins.map(({ hints, rewinds }) => 3 - hints - rewinds)),
      });
    },
  );
  await fc.assert(property, { seed: 19, numRuns: 25 });
});

test('a match with no origin is a level only if it is that level, and open', async () => {
  const campaign = plain();
  const kinds = [0, 1, 7].map(async (pile) => (await campaign.originOf({ pile }, 's', false)).kind);
  expect(await Promise.all(kinds)).toEqual(['campaign', 'free', 'free']);
});

test('locks may branch, and stars may be the author’s own', async () => {
  const campaign = defineCampaign({
    game,
    after: (level) => (level === 'many' ? ['few', 'some'] : []),
    stars: ({ moves = 0 }) => (moves < 5 ? 3 : 1),
  });
  await trackerOf(campaign).record(finish('some'));
  expect((await campaign.load()).stages).toMatchObject([
    { standing: 'open' },
    { standing: 'won', stars: 1 },
    { standing: 'locked', needs: ['few'] },
  ]);
});

test('where storage is refused, progress lasts until the page closes', async () => {
  vi.spyOn(Records.prototype, 'save').mockRejectedValue(new Error('Full.'));
  const campaign = plain();
  await campaign.record(finish('few'));
  expect(await standings(campaign)).toBe('won open locked');
  expect(await standings(plain())).toBe('open locked locked');
});

test("an author's stored results open whole", async () => {
  const campaign = plain();
  await importBackup(readFileSync('tests/compat/campaign-backup-1.json', 'utf8'), 'backup');
  expect((await campaign.load()).stages[0]).toMatchObject({ stars: 3, best: { moves: 1 } });
  const origins = (await savedMatches.list()).records.map(({ value }) => value.origin?.level);
  expect(origins.sort()).toEqual(['few', 'few', 'some']);
});
