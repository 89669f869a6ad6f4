// Finds a game that shows a finding, and keeps it as a match file.
import { Match } from '../../engine/match.ts';
import { toMatchFile } from '../../engine/match-file.ts';
import { seedOfGame } from '../plan.ts';
import type { GameRecord } from '../play-games.ts';
import type { Replay } from './format.ts';
import type { Contender, Studio } from './studio.ts';
import { KEYS } from './table/bout.ts';
import type { Choice } from './table/wording.ts';

const BATCHES = [4, 12, 48, 160];
/** In rough nanoseconds. */
const ALLOWANCE = 4e8;

export interface Wanted {
  readonly subject: Contender;
  readonly others?: Contender;
  /** The subject must take this, and the replay opens just after it has. */
  readonly takes?: Choice;
  shows(this: void, record: GameRecord): boolean;
  /** `who` is the subject's seat or team, in words. */
  caption(this: void, who: string): string;
}

export const wins = ({ statistics: [{ own, rival }] }: GameRecord) => own > rival;
export const loses = ({ statistics: [{ own, rival }] }: GameRecord) => own < rival || own === 0;

export async function findExample(studio: Studio, wanted: Wanted): Promise<Replay | undefined> {
  const { subject, others = subject, takes } = wanted;
  const watched = takes ? [takes] : [];
  const bout = { kind: 'bout', subject: subject.style, others: others.style, watched } as const;
  const opening = (record: GameRecord): number | undefined =>
    takes ? record.statistics[0][KEYS.first(0)] : record.length - 1;
  const isOfSide = ({ index }: GameRecord) =>
    !takes?.side || takes.side === studio.roleOf(index).side;
  let from = 0;
  for (const to of BATCHES) {
    const records = await studio.play(bout, 'example', from, to, true);
    const found = records.find(
      (record) => opening(record) !== undefined && isOfSide(record) && wanted.shows(record),
    );
    if (found) {
      const team = studio.teamOf(found.index);
      return replayOf(studio, 'example', found, {
        caption: wanted.caption(teamName(studio, team)),
        at: (opening(found) ?? 0) + 1,
      });
    }
    if (to * Math.max(subject.cost, others.cost) > ALLOWANCE && to >= BATCHES[1]) break;
    from = to;
  }
  return undefined;
}

export function replayOf(
  studio: Studio,
  name: string,
  { index, moves = '', scores, reason }: GameRecord,
  about: Omit<Replay, 'match'>,
): Replay {
  const { seed, rulesVersion } = studio.planOf(name);
  const options = studio.optionsOf(index);
  const match = new Match(studio.game, { options, rulesVersion, seed: seedOfGame(seed, index) });
  match.playTurns(moves.match(/\S+/g) ?? [], 'An example');
  if (!match.outcome) match.end({ scores, reason });
  return { ...about, match: toMatchFile(match) };
}

/** Players count from 1, as they do on the screen. */
export function teamName({ seating: { teams } }: Studio, team: number): string {
  const seats = teams[team].map((seat) => seat + 1);
  if (teams.length === 1) return seats.length === 1 ? 'the player' : 'the team';
  return seats.length === 1 ? `player ${seats[0]}` : `the team of players ${seats.join(' and ')}`;
}

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
