import type { Table } from '../../engine/online/updates.ts';
import type { Sitting } from './commands.ts';

export function tableOf(
  { hosted, attendance, takeBacks, wantRematch }: Sitting,
  now: number,
): Table {
  return {
    status: hosted.status,
    seats: hosted.seats.map(({ player, bot }, seat) => ({
      name: player?.name ?? null,
      bot,
      presence: attendance.presence(seat, now),
      scored: hosted.isScored(seat),
    })),
    spectators: attendance.spectators,
    takeBack: takeBacks.open,
    takeBacks: hosted.counts.rewind,
    rematch: { agreed: [...wantRematch], next: hosted.next },
  };
}
