// The generic solver on a Smuggler level of over a million states, and on a crowd of 400.
import { spawnSync } from 'node:child_process';
import type * as Smuggler from '../src/games/smuggler/rules/index.ts';
import { ai, built, engine } from './parts/built.ts';
import { rate, verdict, whole } from './parts/measure.ts';

const { smuggler } = await built<typeof Smuggler>('games/smuggler/rules/index');

function solver(cargo: object, ship: object, method?: 'breadth-first') {
  const level = {
    format: 'playbench-smuggler',
    version: 1,
    conflicts: [{ threat: 'raider', victim: 'monk', when: 'outnumbers' }],
    zones: [{ id: 'home', cargo }, { id: 'port' }],
    routes: [{ from: 'home', to: 'port' }],
    ship: { at: 'home', ...ship },
    goal: 'port',
  };
  const match = new engine.Match(smuggler, { options: engine.resolveOptions(smuggler, { level }) });
  return () => ai.solve(match.rules, match.copyState(), { method, maxStates: 2_000_000 });
}

/** Peak memory belongs to a process, so each search gets one of its own. */
async function measure(method: 'breadth-first' | undefined): Promise<void> {
  const search = (each: number) =>
    solver({ monk: 2 * each, raider: each, grain: each }, { capacity: 2 }, method)();
  // A small search first, so that compiled code and the young heap are not counted as states.
  search(25);
  const before = process.memoryUsage.rss();
  let states = 0;
  const speed = await rate(() => (states = search(80).states ?? 0));
  const bytes = (process.resourceUsage().maxRSS * 1024 - before) / states;
  const label = `${method ?? 'A*'}, ${whole(states)} states`;
  console.log(`${label}: ${whole(speed)} states a second, dead ends counted`);
  verdict(label, `${whole(bytes)} bytes a state`, 'under 100', states >= 1e6 && bytes < 100);
}

const method = process.env.SOLVER_METHOD;
if (method) {
  await measure(method === 'breadth-first' ? method : undefined);
} else {
  const ship = { capacity: 4, minLoad: 1, guards: false };
  const crowd = solver({ monk: 200, raider: 200 }, ship);
  const began = performance.now();
  const { length } = crowd();
  const milliseconds = performance.now() - began;
  const figure = `${length} flights in ${whole(milliseconds)} ms`;
  verdict('200 of each, capacity 4', figure, 'under a second', milliseconds < 1000);
  for (const SOLVER_METHOD of ['breadth-first', 'a-star']) {
    const { status } = spawnSync(process.execPath, [...process.execArgv, process.argv[1]], {
      env: { ...process.env, SOLVER_METHOD },
      stdio: 'inherit',
    });
    if (status !== 0) process.exitCode = 1;
  }
}
