import { useEffect, useMemo, useState } from 'react';
import type { TableHost } from '../../tabletop/shown/host.ts';
import { announce, Dialog, useDevice, useSize, useStep } from '../../ui/index.ts';
import { DOUBLE_PRESS_MS } from '../../ui/input/controls-shown.ts';
import { t } from '../../ui/language/words.ts';
import { Tabletop } from '../../ui/table/tabletop.tsx';
import { AreaView } from './area-view.tsx';
import { arrange } from './arrange.ts';
import { CloseLook } from './close-look.tsx';
import { Dealer } from './laid.ts';
import { largestIn } from './layout/sizes.ts';
import { Log, sentencesOf } from './log.tsx';
import type { Area } from './pack.ts';
import type { Parts } from './parts.ts';
import { PromptBar } from './prompt-bar.tsx';
import { SeatView } from './seat-view.tsx';
import { inPeople, isTally, newsOf } from './sentences.ts';
import { SettingContext, type Opened } from './setting.ts';
import type { TableProps } from './table-game.ts';
import { matWidths, MiddleTallies, middleWidths, notesOf } from './tallies.tsx';
import { useChoosing } from './use-choosing.ts';
import { useShow } from './use-show.ts';
import { ZoneView } from './zone-view.tsx';
import './table-view.css';

const MOST_HELD = 8;

interface TableViewProps extends TableProps {
  readonly host: TableHost;
  readonly parts: Parts;
}

/** A whole table, from a game's declarations. */
export function TableView({ host, parts, ...props }: TableViewProps) {
  const { frame, players, events, step, thinking = [] } = props;
  const [ref, { width, height }] = useSize();
  const [dealer] = useState(() => new Dealer(parts.manifest));
  const { still, end, isPlaying, skip } = useShow(dealer, props);
  const { laid, story, held } = still;
  const choosing = useChoosing(host, parts, { laid: end, shown: laid }, props);
  const [opened, open] = useState<Opened | 'log'>();
  const close = () => open(undefined);
  useStep(step, () => {
    const told = sentencesOf(events).filter((text) => !isTally(text));
    if (told.length > 0) announce(told.map((text) => inPeople(text, players)).join(' '));
  });
  useFocusKept(choosing.asking !== undefined && opened === undefined, choosing.asking);

  const [notes] = useState(() => notesOf(parts, frame.view));
  const middle = useMemo(
    (): Area => ({
      parts,
      standing: 'shared',
      members: parts.of(undefined),
      tallies: middleWidths(parts, notes),
    }),
    [parts, notes],
  );
  const { near } = laid;
  const boxes = useMemo(
    () =>
      width > 0
        ? arrange({ parts, near, width, height, middle, counters: matWidths(parts) })
        : undefined,
    [parts, near, width, height, middle],
  );
  const fan = parts.fanOf(near);
  const setting = { parts, dealer, laid, choosing, players, isOver: frame.outcome !== null, open };
  const isActive = (seat: number) =>
    isPlaying && frame.actors.length <= 1 ? laid.turn === seat : frame.actors.includes(seat);

  return (
    <div
      ref={ref}
      className="table-room"
      onClick={({ target }) => isPlaying && isCloth(target) && skip()}
    >
      <SettingContext value={setting}>
        {boxes && (
          <Tabletop className={`table-${boxes.kind}`}>
            <div style={{ height: boxes.height }} />
            <div className="table-part" style={boxes.bar}>
              <PromptBar
                {...{ frame, isPlaying }}
                latest={newsOf(sentencesOf(story))}
                isNarrow={boxes.kind !== 'wide'}
                openLog={boxes.log ? undefined : () => open('log')}
              />
            </div>
            {fan && (
              <div key={near} className="table-part" style={boxes.fan}>
                <ZoneView part={fan} pieceWidth={largestIn('hand')} isFan />
              </div>
            )}
            <div className="table-part table-middle" style={boxes.middle}>
              {middle.members.length > 0 ? (
                <AreaView
                  area={middle}
                  largest={largestIn('shared')}
                  tallies={<MiddleTallies notes={notes} />}
                />
              ) : (
                <MiddleTallies notes={notes} />
              )}
              {held.length > 0 && (
                <div className="table-held" aria-hidden>
                  {held.slice(0, MOST_HELD).map((id, at) => (
                    <span key={at}>{parts.faces.piece(id).front('full')}</span>
                  ))}
                </div>
              )}
            </div>
            {boxes.mats.map(({ box, detail, isBeside }, seat) => (
              <div key={seat} className="table-part" style={box}>
                <SeatView
                  seat={seat}
                  isBeside={isBeside === true}
                  detail={detail}
                  width={box.width}
                  isActive={isActive(seat)}
                  isThinking={thinking.includes(seat)}
                />
              </div>
            ))}
            {boxes.log && (
              <div className="table-part" style={boxes.log}>
                <Log story={story} />
              </div>
            )}
          </Tabletop>
        )}
        {opened === 'log' ? (
          <Dialog title={t('Log')} className="table-look" onClose={close}>
            <Log story={story} />
          </Dialog>
        ) : (
          opened && <CloseLook {...{ opened, close }} />
        )}
      </SettingContext>
    </div>
  );
}

const isCloth = (target: EventTarget) =>
  target instanceof Element && !target.closest('button, dialog, .table-log');

/** A card that is played takes the focus with it. For keys and gamepads it goes to the next choice, once a second press can't be a slip. */
function useFocusKept(isAsked: boolean, question: unknown): void {
  const device = useDevice();
  useEffect(() => {
    if (!isAsked || (device !== 'keyboard' && device !== 'gamepad')) return undefined;
    const timer = setTimeout(() => {
      if (!document.activeElement?.matches('body, .table-room [aria-disabled=true]')) return;
      const choices = [
        '[data-primary]',
        ':is(button, .table-cover)[data-lit=true]:not([inert])',
        '.table-option button',
      ];
      const found = choices.map((one) =>
        document.querySelector<HTMLElement>(`.table-room ${one}:not([aria-disabled=true])`),
      );
      found.find(Boolean)?.focus();
    }, DOUBLE_PRESS_MS);
    return () => clearTimeout(timer);
  }, [isAsked, question, device]);
}
