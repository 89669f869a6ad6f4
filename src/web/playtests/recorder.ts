import { resolveOptions, type Game, type Match } from '../../engine/index.ts';
import { sameData } from '../../engine/json.ts';
import { botText } from '../../lab/conditions.ts';
import { ABANDONED, playtestOf, SUPERSEDED } from '../../lab/playtests/playtest.ts';
import type { Moment, Playtest, Sitting } from '../../lab/playtests/playtest.ts';
import { reportSaveFailure } from '../../ui/notices.tsx';
import { playersOf, type Occupant } from '../session/seats.ts';
import { editPlaytest } from './log.ts';

export const MAX_MOMENTS = 10_000;

/** Who sits where, and how any bot among them has been tuned. */
export function sittersOf(game: Game, seats: readonly Occupant[]): Sitting['players'] {
  return playersOf(seats).map(({ name }, seat) => {
    const bot = seats[seat];
    const text = bot ? botText(game, bot) : '';
    return { name, human: !bot, tuning: /[=(]/.test(text) ? text : undefined };
  });
}

/** Matches whose last write may still be on its way. */
const replaced = new WeakSet<Match>();

/** Logs that a match gave way to one under other rules, which is not a player's quitting. */
export function supersede(id: string, match?: Match): void {
  if (match) replaced.add(match);
  editPlaytest(id, (old) => old && superseded(old)).catch(reportSaveFailure);
}

function superseded(entry: Playtest): Playtest {
  if (entry.reason !== ABANDONED) return entry;
  const moments = entry.moments.filter(({ kind }) => kind !== 'quit');
  return { ...entry, reason: SUPERSEDED, moments, date: new Date().toISOString() };
}

/**
 * Keeps one match's entry in the playtest log up to date. The entry says "abandoned" until the
 * match ends, so a closed tab needs no last word.
 */
export class Recorder {
  private readonly level: string | undefined;
  private unwritten: Moment[] = [];
  private queued = false;

  constructor(
    private readonly id: string,
    private readonly match: Match,
    private readonly players: () => Sitting['players'],
  ) {
    const { game, options } = match;
    const levelIds = game.levels?.map((level) => level.id) ?? [];
    this.level = levelIds.find((level) => sameData(resolveOptions(game, {}, level), options));
  }

  /** Notes a hint or a rewind. */
  note(kind: Moment['kind'], move: number): void {
    this.unwritten.push({ kind, move });
    this.record();
  }

  /** Writes the match as it stands. Calls that come while one waits its turn share its write. */
  record(): void {
    if (this.queued) return;
    this.queued = true;
    editPlaytest(this.id, (old, tester) => this.entry(old, tester)).catch(reportSaveFailure);
  }

  private entry(old: Playtest | undefined, tester: string | undefined): Playtest | undefined {
    const { id, match, level } = this;
    const players = this.players();
    this.queued = false;
    // A table that was only looked at is no playtest, and nor is a game between bots.
    // In a round it is, since a tester who leaves at once is worth knowing of.
    if (!old?.round && !match.log.some(({ seat }) => players[seat].human)) return undefined;

    const earlier = old?.moments.filter(({ kind }) => kind !== 'quit') ?? [];
    const moments = [...earlier, ...this.unwritten].slice(0, MAX_MOMENTS - 1);
    const date = new Date().toISOString();
    this.unwritten = [];
    // Stepping back through a finished game doesn't undo its result. Only a new move does.
    const turns = match.log.map(({ turn }) => turn);
    if (old && old.reason !== ABANDONED && sameData(old.match?.moves, turns)) {
      return { ...old, moments, date };
    }
    const about = { id, date, level, tester: old?.tester ?? tester, note: old?.note };
    const inRound = old?.round && { round: old.round, level: old.level };
    const entry = { ...playtestOf(match, { ...about, players, moments }), ...inRound };
    return replaced.has(match) ? superseded(entry) : entry;
  }
}
