import { useState } from 'react';
import { messageOf } from '../../engine/errors.ts';
import { randomSeed } from '../../engine/rng.ts';
import { ABANDONED, type Playtest } from '../../lab/playtests/playtest.ts';
import { sheetOutline } from '../../lab/playtests/playtest-sheet.ts';
import { tablesOf } from '../../lab/playtests/tables.ts';
import { Select, type SelectOption } from '../../ui/controls/select.tsx';
import { Stacked, TextField } from '../../ui/controls/text-field.tsx';
import { Button, Dialog, type Presentation } from '../../ui/index.ts';
import { inWords } from '../../ui/language/messages.ts';
import { t } from '../../ui/language/words.ts';
import { createSignal, useSignal } from '../../ui/signal.ts';
import { MAX_NOTE } from './log.ts';
import { paperGame, seatsIn, statisticsFor, type Typed } from './paper-game.ts';

/** Each game's form as it was left, so that a stray click outside the dialog loses nothing. */
const drafts = createSignal<Readonly<Record<string, Typed | undefined>>>({});

interface PaperFormProps {
  readonly presentation: Presentation;
  readonly tester?: string;
  readonly onAdd: (entry: Playtest) => Promise<void>;
  readonly onClose: () => void;
}

export function PaperForm({ presentation, tester = '', onAdd, onClose }: PaperFormProps) {
  const { game } = presentation;
  const { sides, isTeam } = sheetOutline(game);
  const tables = [...tablesOf(game).keys()];
  // One id for each opening of the form, so that a second press writes the same game again.
  const [id] = useState(() => `paper-${randomSeed().slice(0, 16)}`);
  const [problem, setProblem] = useState('');
  // Swedish dates are ISO 8601, and in the local time zone.
  const [today] = useState(() => new Date().toLocaleDateString('sv'));
  const all = useSignal(drafts);
  const typed: Typed = { date: today, tester, ...all[game.id] };
  const seats = Array.from({ length: seatsIn(game, typed) }, (_, seat) => seat);
  const set = (name: string, text: string) =>
    drafts.set({ ...all, [game.id]: { ...all[game.id], [name]: text } });

  const add = async () => {
    await onAdd(paperGame(game, typed, id));
    // The next game is likely to be the same people's, on the same day.
    const kept = Object.entries(typed).filter(([name]) =>
      /^(date|tester|seats|rules)$|\.player$/.test(name),
    );
    drafts.set({ ...all, [game.id]: Object.fromEntries(kept) });
  };
  const text = (name: string, label: string, more: object = {}) => (
    <TextField
      key={name}
      label={label}
      maxLength={200}
      value={typed[name] ?? ''}
      onChange={(value) => set(name, value)}
      {...more}
    />
  );
  const select = (name: string, label: string, options: SelectOption[]) => (
    <Stacked label={label}>
      <Select
        label={label}
        value={typed[name] ?? ''}
        options={[{ value: '', text: t('Choose') }, ...options]}
        onChange={(value) => set(name, value)}
      />
    </Stacked>
  );
  const wins = isTeam
    ? [{ value: 'team', text: t('The team won') }]
    : seats.map((seat) => ({
        value: `${seat}`,
        text: t('{seat} won', { seat: t(presentation.seatName(seat)) }),
      }));
  const NUMBER = { inputMode: 'decimal' };

  return (
    <Dialog title={t('A game on paper')} className="wide paper-form" onClose={onClose}>
      <p className="muted">{t('Only the result is needed. Leave blank what wasn’t counted.')}</p>
      <div className="abreast">
        {tables.length > 1 && (
          <Stacked label={t('Players')}>
            <Select
              label={t('Players')}
              value={`${seats.length}`}
              options={tables.map((count) => ({ value: `${count}`, text: `${count}` }))}
              onChange={(count) => set('seats', count)}
            />
          </Stacked>
        )}
        {select('winner', t('Result'), [
          ...wins,
          { value: 'draw', text: t('A draw') },
          { value: 'nobody', text: t('Nobody won') },
          { value: ABANDONED, text: t('Abandoned') },
        ])}
        {typed.winner !== ABANDONED && text('reason', t('Ended by'))}
        {text('length', t('Moves'), NUMBER)}
        {game.levels &&
          select(
            'level',
            t('Level'),
            game.levels.map(({ id, title }) => ({ value: id, text: title })),
          )}
      </div>
      <div className="abreast paper-seats">
        {seats.map((seat) => (
          <fieldset key={seat} className="abreast">
            <legend>{t(presentation.seatName(seat))}</legend>
            {text(`seat${seat}.player`, t('Player'))}
            {sides.length > 0 &&
              select(
                `seat${seat}.side`,
                t('Side'),
                sides.map((side) => ({ value: side, text: side })),
              )}
            {statisticsFor(game, typed[`seat${seat}.side`] ?? '').map(([key, statistic]) =>
              text(
                `seat${seat}.${key}`,
                statistic.kind === 'use'
                  ? t('{label} uses', { label: t(statistic.label) })
                  : t(statistic.label),
                NUMBER,
              ),
            )}
          </fieldset>
        ))}
      </div>
      <div className="abreast">
        {text('date', t('Date'), { type: 'date' })}
        {text('tester', t('Tester'))}
        {text('rules', t('Rules changed'), { placeholder: t('None') })}
      </div>
      {text('note', t('Note'), { maxLength: MAX_NOTE })}
      <p className="problem" role="alert">
        {problem}
      </p>
      <Button
        look="primary"
        onPress={() => void add().catch((error) => setProblem(inWords(messageOf(error))))}
      >
        {t('Add to the log')}
      </Button>
    </Dialog>
  );
}
