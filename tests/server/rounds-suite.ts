import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { defineGame, Match } from '../../src/engine/index.ts';
import { doneSchema, invitationSchema, joinedSchema } from '../../src/engine/online/rounds.ts';
import { playtestOf } from '../../src/lab/playtests/playtest.ts';
import { DesignerApi } from '../../src/lab/playtests/rounds/designer-api.ts';
import pigModule from '../games/pig.js';
import { hostApart, tempFolder } from './harness.ts';

export const pig = defineGame(pigModule);
export const NASTY = '=cmd() <script>alert(1)</script> \u001b[2J\u0000';

export const PLAN = {
  game: 'pig',
  title: 'Goals',
  variants: [
    { name: 'Short', changes: { goal: '10' } },
    { name: 'Usual', changes: {} },
  ],
  questions: [
    { kind: 'rating', text: 'Fun?' },
    { kind: 'text', text: 'Why?' },
  ],
};

export const keyOf = (host) => /key is (\S+)\n/.exec(host.process.output.stdout)[1];
export const designerOf = (host, key = keyOf(host)) => new DesignerApi(host.api.ask, key);
export const codeOf = (promise) =>
  promise.then(
    () => 'taken',
    (error) => error.code,
  );

/** Pig as far as `moves`, or to its end, by players who hold at once. */
export function pigMatch(goal, moves = Infinity) {
  const match = new Match(pig, { options: { goal }, seed: 'round' });
  while (!match.outcome && match.position < moves) {
    match.play(match.nextActor, match.moves(match.nextActor).at(-1));
  }
  return match;
}

export function recordOf(match, feedback = {}) {
  const players = [
    { human: true, name: 'Ann Private' },
    { human: false, name: 'Easy bot' },
  ];
  const round = { id: '', revision: 0, code: '', thinking: [], flags: [], errors: [], ...feedback };
  return playtestOf(match, { id: 'own', players, moments: [], round });
}

export async function newTester(host, round, token = crypto.randomUUID(), joining = {}) {
  const ask = (schema, path, method, body) =>
    host.api.ask(schema, `testing/${round}${path}`, { method, body, bearer: token });
  const { code } = await ask(invitationSchema, '', 'GET');
  return {
    ...{ token, code, ...(await ask(joinedSchema, '/tester', 'PUT', joining)) },
    send: (id, playtest, more = {}) =>
      ask(doneSchema, `/matches/${id}`, 'PUT', { revision: 1, code, playtest, ...more }),
    withdraw: () => ask(doneSchema, '/tester', 'DELETE'),
  };
}

/** What rounds promise on any database. `newUrl` makes an empty one, or nothing for SQLite. */
export function roundsSuite(newUrl) {
  test('a round keeps each match once, through a kill and an edit of the rules', async () => {
    const rules = join(tempFolder(), 'pig.js');
    copyFileSync('tests/games/pig.js', rules);
    const host = await hostApart([rules], { DATABASE_URL: (await newUrl()) ?? '' });
    const designer = designerOf(host);
    const { id } = await designer.start(PLAN);
    const crowd = await Promise.all(Array.from({ length: 6 }, () => newTester(host, id)));
    expect(crowd.map(({ index }) => index).sort()).toEqual([0, 0, 0, 1, 1, 1]);
    const [ann, bob] = crowd.filter(({ index }) => index === 0);
    expect((await newTester(host, id, ann.token)).index).toBe(0);

    const flags = [{ kind: 'fun', move: 2, note: NASTY }];
    const whole = recordOf(pigMatch(10), { flags, answers: [4, NASTY] });
    const early = recordOf(pigMatch(10, 2));
    await ann.send('one', early);
    await Promise.all([1, 2, 3].map(() => ann.send('one', whole, { revision: 3 })));
    await ann.send('one', early, { revision: 2 });
    await bob.send('one', early);
    await host.process.kill();

    writeFileSync(rules, readFileSync(rules, 'utf8').replace('rng.int(6)', 'rng.int(2)'));
    await host.start();
    const kept = await designer.matches(id, true);
    expect(kept.map(({ reason }) => reason).sort()).toEqual(['abandoned', 'goal']);
    const finished = kept.find(({ reason }) => reason === 'goal');
    expect(finished.round).toMatchObject({ flags, answers: [4, NASTY], variant: 'Short' });
    expect(finished.match.moves).toEqual(whole.match.moves);
    expect(JSON.stringify(kept)).not.toContain('Ann Private');

    // A match that waited offline is replayed by the rules that it was played under.
    await ann.send('late', whole);
    await ann.send('strange', whole, { code: 'neverseen' });
    const { code } = await newTester(host, id);
    expect(code).not.toBe(ann.code);
    expect(await codeOf(ann.send('new', whole, { code }))).toBe('malformed');
    const named = async (name) =>
      (await designer.matches(id, false)).find(({ round }) => round.place.endsWith(name));
    expect((await named('late')).round.unverified).toBeUndefined();
    expect((await named('strange')).round.unverified).toMatch(/never had this version/);
    const { guest } = await designer.edition(id, ann.code);
    expect(await (await fetch(new URL(guest.rules, host.base))).text()).toContain('int(6)');

    const racing = codeOf(ann.send('racing', whole));
    await ann.withdraw();
    await racing;
    expect(await codeOf(ann.send('one', whole, { revision: 9 }))).toBe('wrong-token');
    expect(await designer.round(id)).toMatchObject({ matches: 1, testers: 6 });
    expect(await designer.matches(id, false)).toHaveLength(1);

    await designer.setOpen(id, false);
    expect(await codeOf(bob.send('one', early))).toBe('taken');
    expect(await codeOf(bob.send('two', early))).toBe('not-allowed');
    expect(await codeOf(newTester(host, id))).toBe('not-allowed');
    await designer.remove(id);
    expect(await codeOf(bob.send('two', early))).toBe('not-found');
    expect((await fetch(new URL(guest.rules, host.base))).status).toBe(404);
  });
}
