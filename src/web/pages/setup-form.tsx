import { useState, type ReactNode } from 'react';
import { cardOf } from '../../catalogue/arcade.ts';
import { applyChanges } from '../../engine/changes.ts';
import { messageOf } from '../../engine/errors.ts';
import type { Changes } from '../../engine/index.ts';
import { describeFields, type Field } from '../../engine/fields.ts';
import { isRecord } from '../../engine/json.ts';
import { sidesOf } from '../../engine/options.ts';
import { capitalise, Choice } from '../../ui/controls/choice.tsx';
import { FieldControl, labelOf } from '../../ui/controls/field-control.tsx';
import type { Presentation } from '../../ui/index.ts';
import { inWords } from '../../ui/language/messages.ts';
import { t } from '../../ui/language/words.ts';
import { withKnownSides } from '../tuning/variables.ts';
import { FieldRefusal, refusalText } from './field-refusal.tsx';
import { LevelRow } from './level-row.tsx';
import { OptionFileRow } from './option-file-row.tsx';
import './setup-form.css';

interface SetupFormProps {
  readonly presentation: Presentation;
  /** Whole and valid, as are the ones given to `onChange`. */
  readonly options: unknown;
  readonly onChange: (options: unknown) => void;
  /** The control for who has a seat. */
  readonly seatControl: (seat: number) => ReactNode;
  /** The buttons that start the match. */
  readonly children: ReactNode;
}

/** The seats, their sides and the everyday options of any game. */
export function SetupForm(props: SetupFormProps) {
  const { presentation, options, onChange, seatControl, children } = props;
  const { game, SidePicker } = presentation;
  const [problem, setProblem] = useState('');
  // By path: why what was typed there is refused. The field is back at its old value meanwhile.
  const [refusals, setRefusals] = useState<Readonly<Record<string, string | undefined>>>({});
  /** Returns why the changes are refused, if they are. */
  const attempt = (changes: () => Changes): string | undefined => {
    try {
      const changed = applyChanges(game.options, options, changes(), 'option');
      // The rules may refuse what the schema allows.
      game.rules(changed, game.rulesVersion);
      onChange(changed);
      return undefined;
    } catch (error) {
      return messageOf(error);
    }
  };
  const adopt = (changes: () => Changes) => {
    const refusal = attempt(changes);
    setProblem(refusal ?? '');
    return refusal === undefined;
  };
  const change = (path: string, value: unknown) => adopt(() => ({ [path]: value }));
  const setField = (field: Field, value: unknown) => {
    const refusal = attempt(() => ({ [field.path]: value }));
    setRefusals({ ...refusals, [field.path]: refusal && refusalText(field, value, refusal) });
  };
  const { seats } = game.rules(options, game.rulesVersion);
  const sides = sidesOf(game, options);
  const leftOut = [game.sides?.option, ...(presentation.idleOptions?.(options) ?? [])];
  // What is kept in a file is changed there, or in the tuning panel.
  const unlisted = [...leftOut, ...Object.keys(game.files ?? {})];
  const fields = describeFields(game.options, options).filter(
    ({ path, advanced }) => !advanced && !unlisted.includes(path.split('.')[0]),
  );

  const refused = fields.filter(({ path }) => refusals[path]);

  // A game that starts itself has its own way through its levels.
  const listsLevels =
    Boolean(game.levels?.length) && !presentation.quickStart && !cardOf(game.id).solo;

  const files = Object.entries(game.files ?? {}).filter(([key]) => !leftOut.includes(key));

  const sideControl = (seat: number) => {
    const choose = (side: string) => change(`${game.sides?.option}.${seat}`, side);
    if (SidePicker) return <SidePicker {...{ options, seat, choose }} side={sides[seat]} />;
    return (
      <Choice
        label={t('Side of {seat}', { seat: t(presentation.seatName(seat, options)) })}
        value={sides[seat]}
        choices={
          game.sides?.choices(options).map((side) => [side, t(capitalise(side))] as const) ?? []
        }
        onChange={choose}
      />
    );
  };

  return (
    <div className="setup">
      <div className="setup-seats">
        {Array.from({ length: seats }, (_, seat) => (
          <section
            key={seat}
            className="panel"
            aria-label={t(presentation.seatName(seat, options))}
          >
            <div className="row">
              <h2>{t(presentation.seatName(seat, options))}</h2>
              {seatControl(seat)}
            </div>
            {seat < sides.length && sideControl(seat)}
          </section>
        ))}
      </div>
      {listsLevels && <LevelRow game={game} options={options} onChange={onChange} />}
      {fields.length > 0 && (
        <section className="panel setup-options" aria-label={t('Options')}>
          {fields.map((field) => (
            <div key={field.path} className="setup-field">
              <FieldControl field={field} onChange={(value) => setField(field, value)} />
              <FieldRefusal
                field={field}
                text={refusals[field.path]}
                onKeep={() => setRefusals({ ...refusals, [field.path]: undefined })}
              />
            </div>
          ))}
        </section>
      )}
      {files.map(([key, file]) => (
        <OptionFileRow
          key={key}
          {...{ game, file }}
          option={key}
          value={isRecord(options) ? options[key] : undefined}
          onRead={(value) => adopt(() => withKnownSides(game, options, { [key]: value }))}
          onProblem={setProblem}
        />
      ))}
      <div className="setup-start">
        <p className="problem" role="alert">
          {refused.length > 0
            ? t('First put right: {fields}.', { fields: refused.map(labelOf).join(', ') })
            : inWords(problem)}
        </p>
        <fieldset className="buttons" disabled={refused.length > 0} onPointerDown={endTyping}>
          {children}
        </fieldset>
      </div>
    </div>
  );
}

/** A field reports its text when it loses the focus, and in Safari a button doesn't take that. */
function endTyping(): void {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}
