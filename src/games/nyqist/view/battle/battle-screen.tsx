import { useMemo, useState } from 'react';
import { useClock, useMusic, type ViewProps } from '../../../../ui/index.ts';
import { endingOf } from '../../rules/battle.ts';
import type { Fighter } from '../../rules/cast.ts';
import { STANDARD_FORMULAS, type Options } from '../../rules/options.ts';
import { TICK } from '../../rules/rules.ts';
import { castKeeper } from '../../rules/state.ts';
import { optionsKnownTo, type Event, type View } from '../../rules/view.ts';
import { BATTLE_THEME, BOSS_THEME, CAMP_THEME } from '../music.ts';
import { STORY } from '../story.ts';
import { Muster } from '../table/muster.tsx';
import { TableDesk } from '../table/table-desk.tsx';
import { ENDINGS } from '../wording.ts';
import { CommandMenu } from './command-menu.tsx';
import { Commentary } from './commentary.tsx';
import { Field } from './field.tsx';
import { MenuItem } from './menu-item.tsx';
import { useDeeds } from './playback.ts';
import { Prologue } from './prologue.tsx';
import { QueueStrip } from './queue-strip.tsx';
import { Roster } from './roster.tsx';
import { useCommand } from './use-command.ts';
import { useCues } from './use-cues.ts';

export type BattleProps = ViewProps<string, View, Options, Event>;

const NO_MOVES: readonly string[] = [];

/** The cast as this viewer knows it. Only the master has the enemies' true sheets. */
function useCast({ options, frame: { view } }: BattleProps) {
  const isMaster = (view.table?.sheets.length ?? 0) > 0;
  const [sheets, setSheets] = useState(view.table?.sheets ?? []);
  if (isMaster !== sheets.length > 0) setSheets(view.table?.sheets ?? []);
  const castFor = useMemo(() => castKeeper(optionsKnownTo(options, sheets)), [options, sheets]);
  return castFor(view.loadouts);
}

export function BattleScreen(props: BattleProps) {
  const { frame, options, events, paused, play } = props;
  const { view, moves } = frame;
  const { level, mode, pace, formulas } = options;
  const cast = useCast(props);
  const { board, event, behind, skip } = useDeeds(props, view, mode === 'active');
  const [heard, setHeard] = useState(false);
  const untouched = mode === 'active' ? view.battle.time === 0 : frame.history.length === 0;
  const tale =
    !heard && untouched && !view.table && moves.length > 0 ? STORY.get(level.id) : undefined;
  const command = useCommand(cast, view, behind || tale ? NO_MOVES : moves, play);
  const { arm, aim } = command;
  const ending = behind ? undefined : endingOf(cast, board.battle);
  useCues({ cast, events, event, turn: arm, ending });

  const running = moves.includes(TICK) && !paused && !tale;
  useClock({ rate: pace, speed: Number(running), run: () => document.hidden || play(TICK) });
  const theme = level.boss ? BOSS_THEME : BATTLE_THEME;
  useMusic(
    ending || paused ? undefined : tale || view.table?.phase === 'equip' ? CAMP_THEME : theme,
  );

  if (view.table?.phase === 'equip') return <Muster {...props} cast={cast} />;
  const staging = { cast, board, deed: event?.deed, turn: arm, aim };
  const pick = (fighter: Fighter) => {
    const wanted = command.action ?? 'attack';
    const orders = command.orders.filter(
      ({ action, target }) => action === wanted && target === fighter,
    );
    if (orders.length === 1) command.give(orders[0]);
  };
  const hurry = () => {
    skip();
    props.skipped?.();
  };
  const isHouse =
    formulas.damage !== STANDARD_FORMULAS.damage ||
    formulas.accuracy !== STANDARD_FORMULAS.accuracy;
  return (
    <div className="ny-battle" data-mode={mode}>
      <div className="ny-scene">
        <Field staging={staging} onPick={pick} />
        <QueueStrip staging={staging} />
        {tale && (
          <p className="ny-banner" data-boss={level.boss}>
            {level.title}
          </p>
        )}
        {ending && (
          <p className="ny-banner" data-boss={ending !== 'victory'}>
            {ENDINGS[ending]}
          </p>
        )}
      </div>
      <p className="ny-lesson">
        <b>{level.title}</b> {!view.table && level.lesson}{' '}
        {isHouse && <i>With your own formulas.</i>}
      </p>
      {tale ? (
        <Prologue {...{ cast, tale }} onDone={() => setHeard(true)} />
      ) : (
        <div className="ny-hud">
          <Roster label="Enemies" side={cast.enemies} staging={staging} />
          <section className="ny-window ny-command" aria-label="Command">
            {arm && (
              <CommandMenu
                {...{ cast, board, command, arm }}
                hint={cast.orders.get(props.hint ?? '')}
              />
            )}
            {behind && (
              <div className="ny-idle">
                <Commentary staging={staging} />
                <MenuItem first onPress={hurry}>
                  Skip ahead
                </MenuItem>
              </div>
            )}
            {!arm && !behind && (
              <div className="ny-idle">
                <Commentary staging={staging} />
                <p className="muted">{ending ? ENDINGS[ending] : waitingFor(props)}</p>
              </div>
            )}
          </section>
          <Roster label="Party" side={cast.heroes} staging={staging} />
        </div>
      )}
      {view.table && <TableDesk {...props} cast={cast} />}
    </div>
  );
}

function waitingFor({ frame: { actors, view, viewer }, players }: BattleProps): string {
  if (!view.table) return 'The clocks are running…';
  const seat = actors.at(-1) ?? 0;
  return seat === viewer
    ? 'No bar is full. Advance the timers.'
    : `Waiting for ${players[seat].name}…`;
}
