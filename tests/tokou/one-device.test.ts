import { expect, test } from 'vitest';
import { Match } from '../../src/engine/index.ts';
import tokou from '../../src/games/tokou/rules/index.ts';
import { COMMIT } from '../../src/games/tokou/rules/move.ts';
import { LocalSession } from '../../src/web/session/local-session.ts';

function sit() {
  const questions = [];
  const think = (question) => {
    questions.push(question);
    return Promise.resolve({ move: COMMIT, iterations: 0, candidates: [] });
  };
  const match = new Match(tokou, { seed: 'lesson' });
  const thinker = { think, cancel() {}, close() {} };
  const session = new LocalSession(match, [null, null], { thinker, pace: () => 0 });
  session.start();
  session.acceptHandover();
  return { match, session, questions, card: match.moves(0)[0] };
}

test('the fight is shown to both players, with neither hand', () => {
  const { session } = sit();
  session.play(COMMIT);
  session.acceptHandover();
  session.play(COMMIT);
  const { handover, scene } = session.state.get();
  expect([handover, scene.frame.view.own]).toEqual([0, null]);
  expect(scene.events).toContainEqual(expect.objectContaining({ type: 'reveal' }));
});

test('undo and redo take a plan as a whole, and the device goes back to its maker', () => {
  const { match, session, card } = sit();
  session.play(card);
  session.play(COMMIT);
  session.acceptHandover();
  session.undo();
  expect([match.position, session.state.get().handover]).toEqual([0, 0]);
  session.redo();
  expect(match.position).toBe(2);
});

test('a hint starts after the cards on the mat, and goes when they change', async () => {
  const { match, session, questions, card } = sit();
  session.prepare([card]);
  session.hint();
  expect([questions[0].observation.view.own.plan, match.length]).toEqual([[card], 0]);
  await expect.poll(() => session.state.get().scene.hint, { timeout: 60_000 }).toBe(COMMIT);
  session.prepare([]);
  expect(session.state.get().scene.hint).toBeUndefined();
});
