import { Match, resolveOptions } from '../../src/engine/index.ts';
import { syslogic } from '../../src/games/syslogic/rules/index.ts';

/** A match of a quest, or of the sandbox, after these moves. */
export function played(moves = '', level = undefined, seed = 'test') {
  const options = resolveOptions(syslogic, { sandbox: level === undefined }, level);
  const match = new Match(syslogic, { options, seed });
  match.playTurns(moves.split(/\s+/).filter(Boolean));
  return match;
}

/** Moves for one machine. */
export const on = (entity, moves) => moves.replace(/\S+/g, (move) => `${entity}/${move}`);
