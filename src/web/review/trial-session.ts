import { Match, type Seat } from '../../engine/index.ts';
import { isPartial } from '../../engine/whole-turns.ts';
import type { Player } from '../../ui/index.ts';
import { createSignal, type Signal } from '../../ui/signal.ts';
import { sceneMaker } from '../session/scene.ts';
import type { Session, SessionState } from '../session/session.ts';

/** The match as it stood before this move, with nothing after it. */
export function cutAt({ game, options, seed, rulesVersion, log }: Match, position: number): Match {
  const match = new Match(game, { options, seed, rulesVersion });
  match.playTurns(log.slice(0, position).map(({ turn }) => turn));
  return match;
}

/** One moment of a reviewed match, as its mover saw it, with the better move shown. A move there starts another try. */
export class TrialSession implements Session {
  readonly state: Signal<SessionState>;
  private readonly makeScene: ReturnType<typeof sceneMaker>;

  constructor(
    private readonly match: Match,
    private readonly seat: Seat,
    private readonly players: readonly Player[],
    better: string | undefined,
    private readonly goOn: (match: Match) => void,
  ) {
    this.makeScene = sceneMaker(match);
    const hint = better === undefined ? undefined : match.rules.notation.parse(better);
    this.state = createSignal<SessionState>({ scene: { ...this.makeScene(seat, players), hint } });
  }

  play(move: unknown): void {
    const { match, seat } = this;
    const result = match.play(seat, move);
    if (!result.ok)
      return this.state.set({ ...this.state.get(), refusal: { reason: result.reason } });
    if (!isPartial(match, match.position - 1)) return this.goOn(match);
    this.state.set({ scene: this.makeScene(seat, this.players, match.position - 1) });
  }
}
