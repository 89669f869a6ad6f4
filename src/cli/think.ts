import type { Command } from 'commander';
import type { BotSpec } from '../ai/bot-spec.ts';
import { hasLearningPresets, parseBot, usesLearning } from '../ai/bots.ts';
import { formatStrategy } from '../ai/learn/strategy.ts';
import { createBot } from '../ai/create-bot.ts';
import { InputError } from '../engine/errors.ts';
import type { Match } from '../engine/match.ts';
import { Rng } from '../engine/rng.ts';
import type { KeepingControl } from '../lab/control.ts';
import { subjectOf } from '../lab/learning/train.ts';
import { lookUp, withStrategy } from '../lab/learning/with-strategy.ts';
import { makePlan } from '../lab/plan.ts';
import { gameCommand, matchFrom, wholeNumber, type GameFlags } from './flags.ts';
import { withLearningFlags, withWorkerFlags } from './lab-flags.ts';
import type { JobFlags, LearningFlags } from './lab-flags.ts';
import { shelfFrom } from './lab-job.ts';
import { loadGame, locateGame } from './load-game.ts';
import { print, tell, textTable, timed } from './print.ts';
import { runJob } from './run-job.ts';

const ROWS_SHOWN = 12;

interface ThinkFlags extends GameFlags, JobFlags, LearningFlags {
  bot: string;
  seat?: number;
}

export function addThink(program: Command): void {
  const command = gameCommand(program, 'think', 'make one decision, and explain it')
    .option(
      '--bot <bot>',
      'random, mcts:<iterations>, mcts:<n>ms, learned, learned:<iterations>, solver or a preset',
      'mcts:10000',
    )
    .option('--seat <n>', 'who decides, where several seats may', wholeNumber(0, 1000));
  withLearningFlags(withWorkerFlags(command)).action(async (name: string, flags: ThinkFlags) => {
    const match = await matchFrom(await loadGame(name), flags);
    const spec = parseBot(match.game, flags.bot);
    const seat = flags.seat ?? match.nextActor;
    if (seat === undefined || match.outcome) {
      throw new InputError('The match is over, so there is nothing to decide.');
    }
    if (!match.actors.includes(seat)) {
      throw new InputError(`Seat ${seat} may not move now. Seat ${match.actors.join(', ')} may.`);
    }
    const strategy = await strategyFor(match, spec, name, flags);
    if (process.exitCode) return;
    const bot = createBot(match.game, match.options, { ...spec, strategy });
    const rng = new Rng(`${match.seed}/bot/${seat}`);
    const decision = timed(() => match.guard('search', () => bot.decide(match.observe(seat), rng)));
    const { notation } = match.rules;
    const move = notation.format(decision.move);
    const { iterations } = decision;
    const candidates = decision.candidates.map((one) => ({
      ...one,
      move: notation.format(one.move),
    }));

    print(flags.json, { seat, move, iterations, candidates }, () => {
      if (candidates.length === 0) return `Seat ${seat} plays ${move}.`;
      const rows = candidates
        .slice(0, ROWS_SHOWN)
        .map((one) => [
          one.move,
          `${one.visits}`,
          one.value.toFixed(3),
          one.proven ? 'proven' : '',
        ]);
      const table = textTable([['Move', 'Visits', 'Value', ''], ...rows]);
      return `Seat ${seat} plays ${move}, after ${iterations} ${iterations === 1 ? 'iteration' : 'iterations'}.\n\n${table}`;
    });
  });
}

/** `learned` learns first if it must. One answer isn't worth that wait to a difficulty, which takes what is stored. */
async function strategyFor(
  { game, options, rules }: Match,
  bot: BotSpec,
  name: string,
  flags: ThinkFlags,
) {
  if (!usesLearning(bot) || (bot.kind !== 'learned' && !hasLearningPresets(game, rules)))
    return undefined;
  const shelf = shelfFrom(game, name, flags);
  const plan = makePlan(game, { options, games: 1, bots: [bot], location: locateGame(name) });
  if (bot.kind === 'learned') {
    return (await runJob(flags, (control) => withStrategy(game, plan, control), shelf)).strategy;
  }
  const find = async (control: KeepingControl) =>
    lookUp(await subjectOf(game, plan, control), control);
  const { fresh } = shelf.isEmpty ? {} : await runJob({ ...flags, workers: 1 }, find, shelf);
  if (!fresh)
    tell(
      `Nothing is learned for these rules and options, so ${bot.name} uses plain search. See playbench train.`,
    );
  return fresh && formatStrategy(fresh);
}
