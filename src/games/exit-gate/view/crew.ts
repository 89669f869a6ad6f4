import type { ViewProps } from '../../../ui/index.ts';
import type { Move } from '../rules/move.ts';
import type { GateSpec, Options } from '../rules/options.ts';
import type { Event } from '../rules/play.ts';
import type { View } from '../rules/view.ts';

export type ShiftProps = ViewProps<Move, View, Options, Event>;

/** What each station's screen is given. */
export interface StationProps<Panel> {
  readonly panel: Panel;
  readonly view: View;
  readonly spec: GateSpec;
  /** False in a replay, and out of turn. */
  readonly mayAct: boolean;
  readonly play: (move: Move) => void;
}

/** Bots share a name, so each goes by its suit. */
const BOT_NAMES = ['Rust', 'Fern', 'Plum'];

export function crewNames({ players }: ShiftProps): string[] {
  return players.map(({ name, bot, you }, seat) => {
    if (you) return 'You';
    return bot ? `${BOT_NAMES[seat]} bot` : name;
  });
}
