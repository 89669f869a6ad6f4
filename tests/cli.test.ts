// The built commands, run as a user runs them.
import { readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { workplace } from './commands.ts';

const TIC_TAC_TOE = resolve('tests/games/tic-tac-toe.js');
const PIG = resolve('tests/games/pig.js');
const { cwd, run, read, json } = workplace();

test('think gives one answer for a count on any number of threads, and master a tree to each', () => {
  const think = (flags) => json(`think xando --set mode=classic --seed 1 ${flags}`);
  const pick = ({ move, iterations, candidates }) => ({ move, iterations, candidates });
  const [one, two] = [1, 2].map((workers) => pick(think(`--bot mcts:20001 --workers ${workers}`)));
  expect(two).toEqual(one);
  expect(one.candidates.reduce((sum, { visits }) => sum + visits, 0)).toBe(20_001);
  expect(think('--bot master --workers 2').iterations).toBe(16_000);
});

test('list, perft and think', () => {
  expect(json('list')).toContainEqual({ id: 'xando', title: 'XANDO', levels: [] });
  expect(json('perft xando --set mode=classic --depth 3').nodes).toBe(6336);
  expect(json('perft xando --set mode=classic --depth 1 --moves "e5 1:d4"').nodes).toBe(9);
  const thought = json(`think "${TIC_TAC_TOE}" --bot mcts:500 --moves "0 3 1 4"`);
  expect([thought.move, thought.candidates[0]]).toMatchObject(['2', { move: '2', value: 1 }]);
});

test('simulate gives byte-identical results with any number of workers', () => {
  const outputs = [1, 2, 3].map((workers) => {
    const { stdout } = run(
      `simulate xando --games 60 --bots easy,mcts:20 --matchups --seed s --json --no-keep --workers ${workers} --csv w.csv`,
    );
    return stdout + read('w.csv');
  });
  expect(outputs[0]).toContain('"games": 60');
  expect(new Set(outputs).size).toBe(1);
});

test('simulate writes a report and matches that replay verifies', () => {
  const result = json(
    'simulate xando --games 4 --bots random,mcts:50 --save games --html out/r.html --no-keep',
  );
  const replays = readdirSync(join(cwd, 'games')).map((file) => json(`replay games/${file}`));
  expect(replays.filter(({ outcome }) => outcome.scores[0] === 1)).toHaveLength(
    result.seats[0].wins,
  );
  expect(json('replay games/game-0.json --at 2 --seat 1')).toMatchObject({
    game: 'xando',
    moves: 2,
    outcome: null,
  });
  expect(run('replay games/game-0.json').stdout).toContain('a b c  d e f  g h i');
  expect(read('out/r.html')).toContain('<svg');
});

test('runs are saved, listed and compared', () => {
  json('simulate xando --games 200 --bots random --name usual');
  json('simulate xando --games 200 --bots random --name frail --set health=8');
  expect(json('runs').map(({ name }) => name)).toEqual(['frail', 'usual']);
  const { changes, findings } = json('compare usual frail');
  expect(changes).toEqual(['health: 16 → 8']);
  expect(findings.join()).toContain('Ends by tko rose');
  expect(run('simulate xando --name usual').stderr).toContain('There is a run named usual already');
});

test('sweep, tune, ladder, check and playtests', () => {
  expect(json('sweep xando --vary health=8,32 --games 20 --bots random').cells).toMatchObject([
    { options: { health: 8 }, result: { games: 20, reasons: { tko: 20 } } },
    { options: { health: 32 } },
  ]);
  const tuned = json(
    `tune "${PIG}" --vary headStart=0..29 --target seats.0.score=0.4 --bots random --seed s`,
  );
  expect(Math.abs(tuned.options.headStart - 7)).toBeLessThan(4);
  const { bots } = json(`ladder "${TIC_TAC_TOE}" --bots random,mcts:100 --games 40 --seed s`);
  expect(bots[1].low).toBeGreaterThan(bots[0].high);
  expect(json('check xando --games 3')).toMatchObject({ ok: true, failures: [] });
  writeFileSync(join(cwd, 'paper.csv'), 'Winner;Length\nfirst;40\ndraw;61\n');
  expect(json('playtests xando paper.csv paper.csv').playtests).toHaveLength(2);
});

test.each([
  ['perft chess --depth 1', 'Unknown game "chess". Valid ones: xando'],
  ['perft missing.ts --depth 1', 'missing.ts: there is no such file'],
  ['perft xando --depth deep', 'Give a whole number'],
  ['perft xando --depth 1 --moves "e5 a1"', 'move 2, "a1": You were sent to the centre board.'],
  ['think xando --seat 1', 'Seat 1 may not move now'],
  ['simulate xando --set helth=3', 'Valid ones: mode, decks, health'],
  ['simulate xando --bots expert', 'easy, normal, hard, master'],
  ['simulate xando --games 0', 'Give a whole number from 1'],
  ['replay nothing.json', 'nothing.json: there is no such file'],
  ['compare a b', 'Unknown run "a"'],
])('%s is refused in one line', (line, cause) => {
  const { status, stdout, stderr } = run(line);
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([2, '', 1]);
  expect(stderr).toContain(cause);
});

test.each([
  ['throws', 'throw new Error("no third step");', 'apply threw: no third step'],
  ['hangs', 'for (;;);', /never finished|did not finish/],
])(
  'TypeScript rules whose apply %s are reported with the seed and moves',
  (name, fault, problem) => {
    const rules = `export default { id: 'steps', rules: () => ({
    seats: 1, setup: () => ({ steps: 0 }), actors: () => [0], outcome: () => undefined,
    moves: (_state: unknown, _seat: number, out: string[]) => out.push('step'),
    apply(state: { steps: number }) { if (++state.steps === 3) { ${fault} } },
  }) };`;
    writeFileSync(join(cwd, `${name}.ts`), rules);
    const simulated = run(
      `simulate ./${name}.ts --games 2 --bots random --seed s --patience 2 --workers 1`,
    );
    const checked = run(`check ./${name}.ts --seed s --patience 2`);
    expect([simulated.status, checked.status]).toEqual([1, 1]);
    expect(simulated.stderr).toMatch(problem);
    expect(simulated.stderr).toContain('(seed s/0, moves "step step step")');
    expect(checked.stdout).toMatch(problem);
    expect(checked.stdout).toContain('--seed s/0 --moves "step step step"');
  },
);
