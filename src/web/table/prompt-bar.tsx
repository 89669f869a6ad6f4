import { useEffect } from 'react';
import { ACTIONS, announce, Button, useAction } from '../../ui/index.ts';
import { listOf, t } from '../../ui/language/words.ts';
import { Sentence } from './log.tsx';
import { optionsOf, promptOf, type Option } from './options.ts';
import { inPeople } from './sentences.ts';
import { nameOf, useSetting } from './setting.ts';
import type { TableProps } from './table-game.ts';

/** With more values than this, they open out over the table. */
const MOST_IN_BAR = { narrow: 2, wide: 9 };

interface PromptBarProps {
  readonly frame: TableProps['frame'];
  /** The log's latest news. */
  readonly latest: string | undefined;
  readonly isPlaying: boolean;
  readonly isNarrow: boolean;
  /** Absent where the log is in sight. */
  readonly openLog?: () => void;
}

/** Says what is going on or what is asked, and has the choices that are no thing on the table. */
export function PromptBar({ frame, latest, isPlaying, isNarrow, openLog }: PromptBarProps) {
  const setting = useSetting();
  const { choosing, parts, players } = setting;
  const { line, refusal, canGoBack } = choosing;
  const prompt = promptOf(setting);
  const options = optionsOf(setting);
  const values = options.filter(({ isValue }) => isValue);
  const letters = values.reduce((sum, { text }) => sum + Math.max(1, text.length / 5), 0);
  const tray = letters > MOST_IN_BAR[isNarrow ? 'narrow' : 'wide'] ? values : [];
  useAction(ACTIONS.back, choosing.back, canGoBack);
  useEffect(() => (prompt ? announce(prompt) : undefined), [prompt]);
  const hinted = choosing.asking?.offers.find(({ move }) => move === choosing.hint);
  const hint = hinted && inPeople(hinted.label, players);
  useEffect(() => (hint ? announce(t('Hint: {move}', { move: hint })) : undefined), [hint]);

  const others = frame.actors
    .filter((seat) => seat !== frame.viewer)
    .map((seat) => nameOf(players[seat]));
  const waiting =
    others.length > 0 && !isPlaying
      ? t('Waiting for {names}…', { names: listOf(others) })
      : undefined;
  const main = prompt ?? (frame.outcome && !isPlaying ? t('The game is over.') : waiting);
  const action = line.at(0)?.offer.action;
  const sofar =
    action &&
    `${parts.label(action)}: ${line.map(({ offer }) => inPeople(offer.label, players)).join(', ')}`;
  const told = latest && <Sentence text={latest} />;
  return (
    <div
      className="table-bar"
      role="region"
      aria-label={t('Your move')}
      data-asks={prompt !== undefined}
      data-keep-clear
    >
      {tray.length > 0 && (
        <div className="table-tray" data-keep-clear>
          {tray.map(button)}
        </div>
      )}
      {openLog && <Button look="quiet" icon="list" label={t('Log')} onPress={openLog} />}
      <p className="table-words">
        <small data-refusal={refusal !== undefined}>
          {refusal?.reason ?? sofar ?? (main && told)}
        </small>
        <b>{main ?? told}</b>
      </p>
      <div className="table-options">
        {canGoBack && <Button icon="back" label={t('Back')} onPress={choosing.back} />}
        {options.filter((option) => !tray.includes(option)).map(button)}
      </div>
    </div>
  );

  function button({ key, text, press, piece, isPrimary, isDisabled, isPressed, isHinted }: Option) {
    return (
      <span key={key} className="table-option" data-hinted={isHinted}>
        <Button
          look={isPrimary ? 'primary' : 'plain'}
          disabled={isDisabled}
          pressed={isPressed}
          onPress={press}
        >
          {piece !== undefined && parts.faces.piece(piece).front('small')}
          {text}
        </Button>
      </span>
    );
  }
}
