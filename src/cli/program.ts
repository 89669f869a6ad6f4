import { Command } from 'commander';

/** In the order of the help. */
const COMMANDS = {
  new: async () => (await import('./new.ts')).addNew,
  dev: async () => (await import('./dev.ts')).addDev,
  build: async () => (await import('./build.ts')).addBuild,
  print: async () => (await import('./print-game.ts')).addPrint,
  serve: async () => (await import('./serve.ts')).addServe,
  list: async () => (await import('./list.ts')).addList,
  perft: async () => (await import('./perft.ts')).addPerft,
  think: async () => (await import('./think.ts')).addThink,
  profile: async () => (await import('./profile.ts')).addProfile,
  solve: async () => (await import('./solve.ts')).addSolve,
  replay: async () => (await import('./replay.ts')).addReplay,
  check: async () => (await import('./check.ts')).addCheck,
  review: async () => (await import('./review.ts')).addReview,
  train: async () => (await import('./train.ts')).addTrain,
  simulate: async () => (await import('./simulate.ts')).addSimulate,
  sweep: async () => (await import('./sweep.ts')).addSweep,
  tune: async () => (await import('./tune.ts')).addTune,
  ladder: async () => (await import('./ladder.ts')).addLadder,
  worker: async () => (await import('./worker.ts')).addWorker,
  runs: async () => (await import('./runs.ts')).addRuns,
  compare: async () => (await import('./compare.ts')).addCompare,
  playtests: async () => (await import('./playtests.ts')).addPlaytests,
  map: async () => (await import('./map.ts')).addMap,
};

/** With the named command alone, since loading the others would take longer than many a command does. Any other word gets them all. */
export async function programFor(word?: string): Promise<Command> {
  const program = new Command('playbench')
    .description("Write a game's rules once: play it, search it, and balance it.")
    .exitOverride();
  const all = Object.entries(COMMANDS);
  const named = all.filter(([name]) => name === word);
  const adders = await Promise.all((named.length > 0 ? named : all).map(([, load]) => load()));
  for (const add of adders) add(program);
  return program;
}
