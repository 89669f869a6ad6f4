import { FORMAT, VERSION, type MatchFile } from '../../engine/match-format.ts';
import type { PlayedTable } from '../../engine/online/rounds.ts';
import { Refusal } from '../refusal.ts';
import { digest } from '../secrets.ts';
import type { StoredMatch } from '../store/records.ts';

/** An online match so far, for the holder of one of its seats. Names and chat are left out. */
export function playedTable(stored: StoredMatch | undefined, token: string): PlayedTable {
  const stranger = new Refusal('malformed', 'You have no seat in that online match.');
  if (!stored) throw stranger;
  const { game, rulesVersion, options, seed } = stored.setup;
  let { seats } = stored.setup;
  let verdict: MatchFile['verdict'];
  const moves: string[] = [];
  for (const record of stored.records) {
    if (record.kind === 'seats') ({ seats } = record);
    if (record.kind === 'move') moves.push(`${record.seat}:${record.text}`);
    if (record.kind === 'rewind') moves.length = record.position;
    if (record.kind === 'end') verdict = { scores: record.scores, reason: record.reason };
  }
  const seat = seats.findIndex(({ player }) => player?.digest === digest(token));
  if (seat < 0) throw stranger;
  return {
    id: stored.id,
    file: { format: FORMAT, version: VERSION, game, rulesVersion, options, seed, moves, verdict },
    seat,
    bots: seats.map(({ player, bot }) => (player ? null : bot)),
  };
}
