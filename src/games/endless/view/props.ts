import type { ViewProps } from '../../../ui/index.ts';
import type { Move } from '../rules/move.ts';
import type { Options } from '../rules/options.ts';
import type { Event } from '../rules/play.ts';
import type { View } from '../rules/state.ts';

export type TableProps = ViewProps<Move, View, Options, Event>;
