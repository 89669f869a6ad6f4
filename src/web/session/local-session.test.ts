import { expect, test, vi } from 'vitest';
import { parseBot } from '../../ai/bots.ts';
import { defineGame, Match, type Decision, type Game } from '../../engine/index.ts';
import { LocalSession } from './local-session.ts';

/** Both seats pick a number at once, in secret. */
const picks: Game = defineGame<number[], number>({
  id: 'picks',
  rules: () => ({
    seats: 2,
    setup: () => [0, 0],
    actors: (state) => [0, 1].filter((seat) => state[seat] === 0),
    moves: (_state, _seat, out) => void out.push(1, 2),
    apply: (state, seat, move) => void (state[seat] = move),
    outcome: (state) => (state.includes(0) ? undefined : { scores: [1, 0], reason: 'done' }),
    view: (state, viewer) => state.map((pick, seat) => (seat === viewer ? pick : 0)),
    hidden: { sample: (view) => view, audience: (_state, seat) => [seat] },
  }),
});

function sit(withBot: boolean, game = picks) {
  const answers: ((move: number) => void)[] = [];
  const think = () =>
    new Promise<Decision>((resolve) =>
      answers.push((move) => resolve({ move, iterations: 0, candidates: [] })),
    );
  const seats = [null, withBot ? parseBot(game, 'random') : null];
  const thinker = { think, cancel() {}, close() {} };
  const onHelp = vi.fn();
  const session = new LocalSession(new Match(game), seats, { thinker, pace: () => 0, onHelp });
  session.start();
  return { session, answers, onHelp };
}

test('on a shared device, no secret shows until its owner has taken over', () => {
  const { session } = sit(false);
  session.acceptHandover();
  session.play(2);
  expect(session.state.get()).toMatchObject({ handover: 1, scene: { frame: { view: [0, 0] } } });
  session.acceptHandover();
  expect(session.state.get().scene.frame).toMatchObject({ viewer: 1, moves: [1, 2], history: [] });
});

test('a bot thinks on through a move that it is not told of, and undo takes back its reply', async () => {
  const { session, answers } = sit(true);
  session.play(1);
  expect(answers).toHaveLength(1);
  answers[0](2);
  await vi.waitFor(() => expect(session.match.turns).toEqual(['0:1', '2']), 60_000);
  session.undo();
  expect(session.match.position).toBe(0);
  session.redo();
  expect(session.match.position).toBe(2);
});

test('a refusal reaches the player and changes nothing', () => {
  const { session } = sit(true);
  session.play(3);
  expect(session.state.get().refusal).toEqual({
    reason: 'That move is not legal now.',
    cause: { kind: 'illegal' },
  });
  expect(session.match.length).toBe(0);
});

test('an answer to an old question is dropped', async () => {
  const { session, answers } = sit(true);
  session.setPaused(true);
  session.setPaused(false);
  answers[0](1);
  answers[1](2);
  await vi.waitFor(() => expect(session.match.turns).toEqual(['1:2']), 60_000);
});

test('a bot with nothing to do makes no move, and is asked again when its view changes', async () => {
  const tally: Game = defineGame<{ sum: number }, number>({
    id: 'tally',
    rules: () => ({
      seats: 2,
      setup: () => ({ sum: 0 }),
      actors: () => [0, 1],
      moves: (_state, _seat, out) => void out.push(0, 1),
      apply: (state, _seat, move) => void (state.sum += move),
      outcome: () => undefined,
      idleMove: 0,
    }),
  });
  const { session, answers } = sit(true, tally);
  answers[0](0);
  await vi.waitFor(() => expect(session.state.get().scene.thinking).toEqual([]), 60_000);
  expect([session.match.length, answers.length]).toEqual([0, 1]);
  session.play(1);
  answers[1](1);
  await vi.waitFor(() => expect(session.match.turns).toEqual(['0:1', '1:1']), 60_000);
  session.rewind(0);
  expect(session.match.position).toBe(0);
});

test('people who may both move can pass the device on, with the screen hidden between', () => {
  const { session } = sit(false);
  session.acceptHandover();
  session.passDevice();
  expect(session.state.get()).toMatchObject({
    handover: 1,
    scene: { frame: { viewer: 'spectator' } },
  });
  session.acceptHandover();
  expect(session.state.get()).toMatchObject({ neighbour: 0, scene: { frame: { viewer: 1 } } });
});

test('a hint interrupts the bot, which then thinks again', async () => {
  const { session, answers } = sit(true);
  session.hint();
  answers[0](1);
  answers[1](2);
  await vi.waitFor(() => expect(session.state.get().scene.hint).toBe(2), 60_000);
  expect(session.state.get()).toMatchObject({ hinting: false, scene: { thinking: [1] } });
  expect([session.match.length, answers.length]).toEqual([0, 3]);
});

test.each([
  ['outlasts', false, 2],
  ['goes with', true, undefined],
])(
  'a hint %s the move of a bot that acts at the same time (reveals: %s)',
  async (_verb, reveals, hint) => {
    const rules = picks.rules({}, 1);
    const apply: typeof rules.apply = (state, seat, move, rng, emit) => {
      rules.apply(state, seat, move, rng);
      emit?.('ready', { to: 'all', reveals });
    };
    const { session, answers } = sit(true, { ...picks, rules: () => ({ ...rules, apply }) });
    session.hint();
    answers[1](2);
    await vi.waitFor(() => expect(session.state.get().scene.hint).toBe(2), 60_000);
    answers[2](1);
    await vi.waitFor(() => expect(session.match.length).toBe(1), 60_000);
    expect(session.state.get().scene).toMatchObject({ events: ['ready'] });
    expect(session.state.get().scene.hint).toBe(hint);
  },
);

const turns: Game = defineGame<number[], number>({
  id: 'turns',
  rules: () => ({
    seats: 2,
    setup: () => [],
    actors: (state) => [state.length % 2],
    moves: (_state, _seat, out) => void out.push(1, 2),
    apply: (state, _seat, move) => void state.push(move),
    outcome: () => undefined,
  }),
});
const answered = () => new Promise((resolve) => setImmediate(resolve));

test.each([
  ['a move', (session: LocalSession) => session.play(1)],
  ['an undo', (session: LocalSession) => session.undo()],
  ['a move that is lined up', (session: LocalSession) => session.prepare([1])],
])('%s drops a hint, given or on its way', async (_name, change) => {
  for (const isGiven of [false, true]) {
    const { session, answers } = sit(false, turns);
    session.play(1);
    session.hint();
    if (!isGiven) change(session);
    answers[0](2);
    await answered();
    expect(session.state.get().scene.hint).toBe(isGiven ? 2 : undefined);
    if (isGiven) change(session);
    const { hinting, scene } = session.state.get();
    expect([hinting, scene.hint]).toEqual([false, undefined]);
  }
});

test('a second tap is no second hint, and the old hint goes while a new one is sought', async () => {
  const { session, answers, onHelp } = sit(false, turns);
  session.hint();
  session.hint();
  expect(answers).toHaveLength(1);
  answers[0](2);
  await answered();
  session.hint();
  expect(session.state.get()).toMatchObject({ hinting: true, scene: { hint: undefined } });
  expect(onHelp).toHaveBeenCalledOnce();
});
