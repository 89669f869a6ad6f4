import { Session } from 'node:inspector/promises';
import type { Command } from 'commander';
import { parseBot } from '../ai/bots.ts';
import { createBot } from '../ai/create-bot.ts';
import { InputError } from '../engine/errors.ts';
import { Match } from '../engine/match.ts';
import { Rng } from '../engine/rng.ts';
import { gameCommand, matchFrom, wholeNumber } from './flags.ts';
import { withLearningFlags, withWorkerFlags } from './lab-flags.ts';
import { loadGame } from './load-game.ts';
import { print, textTable } from './print.ts';
import { sharesOf, type Share } from './profile-shares.ts';
import { strategyFor, type TaughtFlags } from './taught-bot.ts';

const ROWS_SHOWN = 15;
/** Before this share of the time, the rules are still being compiled. */
const WARM_UP = 0.2;
const SAMPLE_MICROSECONDS = 500;

interface ProfileFlags extends TaughtFlags {
  bot: string;
  seconds: number;
}

export function addProfile(program: Command): void {
  const command = gameCommand(
    program,
    'profile',
    "say which of the rules' functions a bot's time goes to",
  )
    .option('--bot <bot>', 'who plays every seat', 'mcts:300')
    .option('--seconds <n>', 'how long to measure', wholeNumber(1, 600), 5);
  withLearningFlags(withWorkerFlags(command)).action(async (name: string, flags: ProfileFlags) => {
    const start = await matchFrom(await loadGame(name), flags);
    if (start.outcome) throw new InputError('The match is over, so there is nothing to measure.');
    const spec = parseBot(start.game, flags.bot);
    const strategy = await strategyFor(start, spec, name, flags);
    if (process.exitCode) return;
    const playFor = player(start, createBot(start.game, start.options, { ...spec, strategy }));
    playFor(flags.seconds * WARM_UP);
    const session = new Session();
    session.connect();
    await session.post('Profiler.enable');
    await session.post('Profiler.setSamplingInterval', { interval: SAMPLE_MICROSECONDS });
    await session.post('Profiler.start');
    const iterationsPerSecond = Math.round(playFor(flags.seconds));
    const functions = sharesOf((await session.post('Profiler.stop')).profile);
    session.disconnect();
    print(flags.json, { iterationsPerSecond, functions }, () =>
      inWords(flags.bot, iterationsPerSecond, functions),
    );
  });
}

/** Gives a function that plays on, game after game, for so many seconds, and returns the iterations a second. */
function player(start: Match, bot: ReturnType<typeof createBot>): (seconds: number) => number {
  const { game, options, seed, turns } = start;
  const rng = new Rng(`${seed}/profile`);
  let match = start;
  return (seconds) => {
    const began = performance.now();
    const cancelled = () => performance.now() - began > seconds * 1000;
    let iterations = 0;
    while (!cancelled()) {
      const seat = match.nextActor;
      if (
        seat === undefined ||
        match.length >= turns.length + (match.rules.moveLimit ?? Infinity)
      ) {
        // Given moves are legal only under their own deal.
        match = new Match(game, {
          options,
          seed: turns.length > 0 ? seed : `${seed}/${rng.bits()}`,
        });
        match.playTurns(turns);
        continue;
      }
      const decision = match.guard('search', () =>
        bot.decide(match.observe(seat), rng, { cancelled }),
      );
      iterations += decision.iterations;
      match.play(seat, decision.move);
    }
    return (iterations * 1000) / (performance.now() - began);
  };
}

function inWords(bot: string, rate: number, functions: readonly Share[]): string {
  const percent = (share: number) => `${(share * 100).toFixed(share < 0.1 ? 1 : 0)}%`;
  const rules = functions.reduce((sum, { place, own }) => sum + (place ? own : 0), 0);
  const rows = functions
    .slice(0, ROWS_SHOWN)
    .map(({ name, place, own, total }) => [
      place ? `${name} (${place})` : name,
      percent(own),
      place ? percent(total) : '',
    ]);
  const speed = rate > 0 ? `${bot} makes ${rate} iterations a second while it is measured. ` : '';
  return `${speed}The rules' own functions take ${percent(rules)} of the time.\n\n${textTable([['Function', 'Itself', 'With those it calls'], ...rows])}`;
}
