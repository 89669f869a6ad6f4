import { inspect } from 'node:util';
import type { Command } from 'commander';
import { InputError } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { fromMatchFile, withNewDefaults } from '../engine/match-file.ts';
import { parseMatchFile, type MatchFile } from '../engine/match-format.ts';
import { readText } from './files.ts';
import { wholeNumber } from './flags.ts';
import { loadNamedGame } from './load-game.ts';
import { markOf, newDefaultsFlag, withOffer, type NewDefaultsFlag } from './new-defaults.ts';
import { print } from './print.ts';

interface ReplayFlags extends NewDefaultsFlag {
  at?: number;
  seat?: number;
  game?: string;
  json?: boolean;
}

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('verify a match file, and show it')
    .argument('<file>', 'a match file')
    .option('--at <n>', 'show the match after this many moves', wholeNumber(0, 1e9))
    .option('--seat <n>', "show this seat's view, not a spectator's", wholeNumber(0, 1000))
    .option('--game <path>', 'the rules module, for a game that is not built in')
    .addOption(newDefaultsFlag())
    .option('--json', 'print JSON')
    .action(async (path: string, flags: ReplayFlags) => {
      const file = parseMatchFile(readText(path), path);
      const game = await loadNamedGame(file.game, flags.game);
      const match = open(game, flags.newDefaults ? withNewDefaults(game, file, path) : file, path);
      const { seats } = match.rules;
      if (flags.seat !== undefined && flags.seat >= seats) {
        throw new InputError(`There is no seat ${flags.seat}: seats go from 0 to ${seats - 1}.`);
      }
      match.jump(flags.at ?? match.length);
      const { outcome, view, history, actors } = match.frame(flags.seat ?? 'spectator');
      const result = { game: game.id, moves: match.position, length: match.length, outcome, view };
      const { newDefaults } = match;
      const marks = newDefaults.length > 0 ? [markOf('It was', newDefaults)] : [];
      print(flags.json, { ...result, ...(marks.length > 0 && { newDefaults }) }, () =>
        [
          `${game.title}: verified. Move ${match.position} of ${match.length}.`,
          ...marks,
          history.map(({ text }) => text).join(' '),
          outcome
            ? `Over (${outcome.reason}), with scores ${outcome.scores.join(', ')}.`
            : `Seat ${actors.join(', ')} to move.`,
          match.rules.describe?.(view) ?? inspect(view, { depth: null, compact: 3 }),
        ].join('\n\n'),
      );
    });
}

function open(game: Game, file: MatchFile, path: string) {
  try {
    return fromMatchFile(game, file, path);
  } catch (error) {
    throw withOffer(error);
  }
}
