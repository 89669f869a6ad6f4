import type { CommandOf } from '../../engine/online/requests.ts';
import type { Seat } from '../../engine/rules.ts';
import type { HostedMatch } from './hosted-match.ts';

/** What each player has lined up on screen, to be played if their time runs out. Nobody is told. */
export class PreparedMoves {
  private readonly bySeat = new Map<Seat, CommandOf<'prepare'> & { rewinds: number }>();

  constructor(private readonly hosted: HostedMatch) {}

  set(seat: Seat, command: CommandOf<'prepare'>): void {
    this.bySeat.set(seat, { ...command, rewinds: this.hosted.counts.rewind });
  }

  /** The seat's next move, if it has kept to what it prepared and that is still legal. */
  next(seat: Seat): string | undefined {
    const { hosted } = this;
    const { match } = hosted;
    const prepared = this.bySeat.get(seat);
    if (prepared?.rewinds !== hosted.counts.rewind) return undefined;
    const { moves, after } = prepared;
    const own = match.log.slice(0, match.position).filter((entry) => entry.seat === seat);
    const made = own.slice(after);
    const keptToIt = after <= own.length && made.every(({ text }, index) => text === moves[index]);
    const text = keptToIt ? moves.at(made.length) : undefined;
    // The text is a client's, so it is looked up and not parsed: a parser that threw would stop the clock.
    const { moves: legal } = hosted.position(seat);
    const isLegal = hosted.rule(() =>
      legal.some((move) => match.rules.notation.format(move) === text),
    );
    return isLegal ? text : undefined;
  }
}
