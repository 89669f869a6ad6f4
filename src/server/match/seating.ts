import { unknownName } from '../../engine/errors.ts';
import type { CommandOf } from '../../engine/online/requests.ts';
import type { Seat } from '../../engine/rules.ts';
import { notAllowed, Refusal } from '../refusal.ts';
import type { MatchRecord, Occupant } from '../store/records.ts';
import type { Attendance } from './attendance.ts';
import type { HostedMatch } from './hosted-match.ts';

const MAX_SEAT_CHANGES = 1000;
const EMPTY: Occupant = { player: null, bot: null };

/** Takes an empty seat, and gives up any other that the token holds. */
export function sit(hosted: HostedMatch, digest: string, command: CommandOf<'sit'>): MatchRecord {
  const { seat, name } = command;
  const { player, bot } = occupantOf(hosted, seat);
  if (hosted.status !== 'lobby') throw notAllowed('The match has started, so its seats are fixed.');
  if (bot || (player && player.digest !== digest)) throw notAllowed('That seat is taken.');
  const seats = hosted.seats.map((one) => (one.player?.digest === digest ? EMPTY : one));
  return { kind: 'seats', seats: seats.with(seat, { player: { name, digest }, bot: null }) };
}

/** Empties one's own seat, a bot's, or that of a player who has gone. */
export function vacate(
  hosted: HostedMatch,
  attendance: Attendance,
  by: Seat,
  seat: Seat,
): MatchRecord {
  const { player } = occupantOf(hosted, seat);
  if (hosted.status !== 'lobby') throw notAllowed('The match has started, so its seats are fixed.');
  if (player && seat !== by && attendance.presence(seat) !== 'gone') {
    throw notAllowed('That player still holds the seat.');
  }
  return { kind: 'seats', seats: hosted.seats.with(seat, EMPTY) };
}

/** Gives a bot an empty seat, or has it stand in for a player who has gone. */
export function seatBot(
  hosted: HostedMatch,
  attendance: Attendance,
  { seat, bot }: CommandOf<'bot'>,
): MatchRecord {
  const { player } = occupantOf(hosted, seat);
  // Only named bots are offered: a client must not choose how long the server thinks.
  if (!hosted.terms.bots.includes(bot)) throw unknownName('bot', bot, hosted.terms.bots);
  if (hosted.status === 'over') throw notAllowed('The match is over.');
  if (!hosted.isScored(seat)) throw notAllowed('Only a person can take that seat.');
  const presence = attendance.presence(seat);
  if (presence !== 'empty' && presence !== 'gone') throw notAllowed('That seat is taken.');
  return { kind: 'seats', seats: hosted.seats.with(seat, { player, bot }) };
}

/** A player who comes back takes the seat from the bot that stood in. */
export function relieveBot(hosted: HostedMatch, digest: string): MatchRecord | undefined {
  const seat = hosted.viewerOf(digest);
  if (seat === 'spectator' || !hosted.seats[seat].bot) return undefined;
  return { kind: 'seats', seats: hosted.seats.with(seat, { ...hosted.seats[seat], bot: null }) };
}

/** In a rematch, the scored seats pass on by one. A game master stays. */
export function rotated(hosted: HostedMatch): Occupant[] {
  const scored = [...hosted.seats.keys()].filter((seat) => hosted.isScored(seat));
  return hosted.seats.map((occupant, seat) => {
    const place = scored.indexOf(seat);
    return place < 0 ? occupant : hosted.seats[scored[(place + 1) % scored.length]];
  });
}

function occupantOf({ seats, counts }: HostedMatch, seat: Seat): Occupant {
  if (seat >= seats.length) throw notAllowed(`There is no seat ${seat}.`);
  if (counts.seats >= MAX_SEAT_CHANGES) {
    throw new Refusal('too-many', 'The seats of this match have changed too often.');
  }
  return seats[seat];
}
