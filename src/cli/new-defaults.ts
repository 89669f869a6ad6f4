// `--new-defaults`, for the commands that open what was saved before its game gained an option.
import { Option } from 'commander';
import { AddedOptions, listNames } from '../engine/added-options.ts';
import { InputError } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { isRecord } from '../engine/json.ts';
import { withNewDefaults } from '../engine/match-file.ts';
import { fillStoredOptions } from '../engine/options.ts';
import type { Playtest } from '../lab/playtests/playtest.ts';
import type { Run } from '../lab/run.ts';
import { tell } from './print.ts';

export interface NewDefaultsFlag {
  newDefaults?: boolean;
}

export const newDefaultsFlag = () =>
  new Option('--new-defaults', 'give options that the game has gained since their defaults');

const OFFER = 'To open it with the new defaults, add --new-defaults. The file stays as it is.';

/** Adds the offer to an error that it would mend. */
export function withOffer(error: unknown): unknown {
  return error instanceof AddedOptions ? new InputError(`${error.message} ${OFFER}`) : error;
}

export const markOf = (subject: string, names: readonly string[]) =>
  `${subject} opened with the new defaults for ${listNames(names)}.`;

/** A saved run as the game now reads it, and the finding that says so, if anything was filled in. */
export function currentRun(game: Game, run: Run, name: string, flags: NewDefaultsFlag) {
  const { plan } = run;
  if (run.result.game !== game.id || !isRecord(plan.options)) return { run, marks: [] };
  const { options, added } = fillStoredOptions(game, plan.options, plan.rulesVersion, name);
  if (added.length === 0) return { run, marks: [] };
  if (!flags.newDefaults) throw withOffer(new AddedOptions(name, added));
  return { run: { ...run, plan: { ...plan, options } }, marks: [markOf(`${name} was`, added)] };
}

/** A log's games for a report. Without the flag, the older ones count as played by other rules. */
export function currentPlaytests(game: Game, entries: readonly Playtest[], flags: NewDefaultsFlag) {
  const filled = entries.map((entry) => withDefaults(game, entry));
  const older = filled.filter((entry, index) => entry !== entries[index]);
  if (older.length > 0 && !flags.newDefaults) {
    tell(
      `${older.length} of the games were played before the game gained ${listNames(namesIn(older))}, so they count as played by other rules. To count them with the new defaults, add --new-defaults.`,
    );
  }
  const playtests = flags.newDefaults ? filled : entries;
  const marked = playtests.filter(({ match }) => match?.newDefaults);
  const subject = `${marked.length} of the games ${marked.length === 1 ? 'was' : 'were'}`;
  return { playtests, marks: marked.length > 0 ? [markOf(subject, namesIn(marked))] : [] };
}

const namesIn = (entries: readonly Playtest[]) => [
  ...new Set(entries.flatMap(({ match }) => match?.newDefaults ?? [])),
];

function withDefaults(game: Game, entry: Playtest): Playtest {
  // A round's games are named by the version that was played.
  if (!entry.match || entry.round?.place !== undefined) return entry;
  try {
    const match = withNewDefaults(game, entry.match);
    return match === entry.match ? entry : { ...entry, match };
  } catch (error) {
    // Its options differ in more than what was added, so they are other rules in any case.
    if (error instanceof InputError) return entry;
    throw error;
  }
}
