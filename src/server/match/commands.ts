import { isRecord } from '../../engine/json.ts';
import type { Command, CommandOf } from '../../engine/online/requests.ts';
import { randomSeed } from '../../engine/rng.ts';
import type { Seat, Viewer } from '../../engine/rules.ts';
import { notAllowed, Refusal } from '../refusal.ts';
import type { Services } from '../services.ts';
import type { MatchRecord } from '../store/records.ts';
import type { Attendance } from './attendance.ts';
import type { HostedMatch } from './hosted-match.ts';
import type { PreparedMoves } from './prepared-moves.ts';
import { rotated, seatBot, sit, vacate } from './seating.ts';
import type { TakeBacks } from './take-backs.ts';
import { verdict } from './verdicts.ts';

/** For each seat, and for the spectators together, so that they can't silence the players. */
const MAX_CHAT_LINES = 500;

/** A match with the people around it. Requests and offers are not stored: they lapse with the room. */
export interface Sitting {
  readonly hosted: HostedMatch;
  readonly attendance: Attendance;
  readonly takeBacks: TakeBacks;
  readonly prepared: PreparedMoves;
  readonly wantRematch: Set<Seat>;
  readonly services: Services;
}

type Decision = MatchRecord | undefined;

/** Judges a command from the holder of a token, and returns what to store, if anything. */
export function decide(
  sitting: Sitting,
  digest: string,
  command: Command,
): Decision | Promise<Decision> {
  const { hosted, attendance, takeBacks } = sitting;
  const viewer = hosted.viewerOf(digest);
  if (command.type === 'chat') return chat(hosted, viewer, command);
  if (command.type === 'sit') return sit(hosted, digest, command);
  if (viewer === 'spectator') throw notAllowed('You have no seat in this match.');
  switch (command.type) {
    case 'move':
      return move(sitting, viewer, command);
    case 'prepare':
      checkPlaying(hosted);
      return void sitting.prepared.set(viewer, command);
    case 'vacate':
      return vacate(hosted, attendance, viewer, command.seat);
    case 'bot':
      return seatBot(hosted, attendance, command);
    case 'resign':
      checkPlaying(hosted);
      return verdict(hosted, [viewer], 'resignation');
    case 'claim':
      return claim(sitting);
    case 'take-back':
      checkPlaying(hosted);
      return takeBacks.ask(viewer);
    case 'answer':
      return takeBacks.answer(viewer, command.accept);
    case 'rematch':
      return rematch(sitting, viewer);
    case 'withdraw-rematch':
      if (hosted.next) throw notAllowed('The rematch has already begun.');
      return void sitting.wantRematch.delete(viewer);
  }
}

function checkPlaying({ status }: HostedMatch): void {
  if (status === 'lobby') throw notAllowed('The match has not started.');
  if (status === 'over') throw notAllowed('The match is over.');
}

function move({ hosted, takeBacks }: Sitting, seat: Seat, command: CommandOf<'move'>): Decision {
  const { id, text, takeBacks: seen = hosted.counts.rewind } = command;
  const earlier = hosted.moveWithId(seat, id);
  if (earlier === text) return undefined;
  if (earlier !== undefined) throw notAllowed('That id belongs to another move.');
  checkPlaying(hosted);
  if (seen !== hosted.counts.rewind) throw notAllowed('A move was taken back, so choose again.');
  takeBacks.checkMayMove(seat);
  return { kind: 'move', seat, text, id };
}

function claim({ hosted, attendance }: Sitting): Decision {
  checkPlaying(hosted);
  const gone = hosted.people.filter((seat) => attendance.presence(seat) === 'gone');
  if (gone.length === 0) throw notAllowed('Nobody has been away for long enough.');
  return verdict(hosted, gone, 'abandonment');
}

function chat(hosted: HostedMatch, from: Viewer, command: CommandOf<'chat'>): Decision {
  if (hosted.chat.filter((line) => line.from === from).length >= MAX_CHAT_LINES) {
    throw new Refusal('too-many', `You have used this match's ${MAX_CHAT_LINES} lines of chat.`);
  }
  const name = from === 'spectator' ? command.name : hosted.seats[from].player?.name;
  return { kind: 'chat', from, name: name ?? 'Spectator', text: command.text };
}

/** A rematch must not begin for a player who is not connected, and who would lose it unawares. */
export function lapseOffers({ hosted, attendance, wantRematch }: Sitting): void {
  if (hosted.next) return;
  for (const seat of wantRematch)
    if (attendance.presence(seat) !== 'here') wantRematch.delete(seat);
}

async function rematch(sitting: Sitting, seat: Seat): Promise<Decision> {
  const { hosted, wantRematch, services } = sitting;
  if (hosted.status !== 'over') throw notAllowed('The match is not over.');
  if (hosted.setup.arranged)
    throw notAllowed('The server arranged this match, so it has no rematch.');
  if (hosted.next) return undefined;
  lapseOffers(sitting);
  if (hosted.people.some((one) => one !== seat && !wantRematch.has(one))) {
    wantRematch.add(seat);
    return undefined;
  }
  // The old seed is public by now.
  const setup = {
    ...hosted.setup,
    // Those that the game has gained are a rematch's from its start.
    ...(isRecord(hosted.match.options) && { options: hosted.match.options }),
    seed: randomSeed(),
    seedChosen: false,
    seats: rotated(hosted),
    rematchOf: hosted.terms.id,
  };
  return {
    kind: 'rematch',
    next: await services.store.create(setup, hosted.client, services.settings),
  };
}
