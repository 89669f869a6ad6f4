import type { ReactNode } from 'react';
import type { Field } from '../../engine/fields.ts';
import { choicesIn, t } from '../language/words.ts';
import { Button } from './button.tsx';
import { capitalise, Choice, OFF_ON } from './choice.tsx';
import { useTyping } from './use-typing.ts';

interface RowProps {
  readonly label: string;
  readonly description?: string;
  readonly children: ReactNode;
}

/** A control beside its name. The control carries its own accessible name. */
export function Row({ label, description, children }: RowProps) {
  return (
    <div className="row">
      <div className="row-name">
        {label}
        {description && <small>{description}</small>}
      </div>
      {children}
    </div>
  );
}

export const labelOf = ({ groups, label }: Field) =>
  [...groups, label].map((part) => t(part)).join(' ');

export interface FieldControlProps {
  readonly field: Field;
  /** Leaves the field's groups out of the name that shows, where a heading gives them. */
  readonly brief?: boolean;
  /** The value is not checked: pass it through the schema. */
  readonly onChange: (value: string | number | boolean) => void;
}

/** The control for one of `describeFields`' fields. */
export function FieldControl({ field, brief, onChange }: FieldControlProps) {
  const label = labelOf(field);
  return (
    <Row label={brief ? t(field.label) : label} description={t(field.description ?? '')}>
      {field.kind === 'boolean' && (
        <Choice label={label} value={field.value} choices={choicesIn(OFF_ON)} onChange={onChange} />
      )}
      {field.kind === 'choice' && (
        <Choice
          label={label}
          value={field.value}
          choices={field.choices.map((choice) => [choice, t(capitalise(choice))] as const)}
          onChange={onChange}
        />
      )}
      {field.kind === 'text' && <Typed label={label} value={field.value} onChange={onChange} />}
      {field.kind === 'number' && <Stepper label={label} field={field} onChange={onChange} />}
    </Row>
  );
}

interface StepperProps extends FieldControlProps {
  readonly label: string;
  readonly field: Field & { kind: 'number' };
}

function Stepper({ label, field, onChange }: StepperProps) {
  const { value, min = -Infinity, max = Infinity } = field;
  const add = (amount: number) =>
    onChange(Math.min(max, Math.max(min, Number((value + amount).toFixed(6)))));
  const stepAt = (size: number) => {
    if (size >= 100) return 10 ** Math.floor(Math.log10(size)) / 2;
    return field.integer || (max - min > 10 && max < Infinity) ? 1 : 0.05;
  };
  return (
    <div className="stepper">
      <Button
        icon="minus"
        label={t('Lower {label}', { label })}
        disabled={value <= min}
        onPress={() => add(-stepAt(value - 1))}
      />
      <Typed label={label} value={value} onChange={onChange} />
      <Button
        icon="plus"
        label={t('Raise {label}', { label })}
        disabled={value >= max}
        onPress={() => add(stepAt(value))}
      />
    </div>
  );
}

interface TypedProps {
  readonly label: string;
  readonly value: string | number;
  readonly onChange: (text: string) => void;
}

function Typed({ label, value, onChange }: TypedProps) {
  const { props } = useTyping(String(value), (text) => {
    onChange(text);
    return true;
  });
  return (
    <input
      className="text-input"
      aria-label={label}
      inputMode={typeof value === 'number' ? 'decimal' : 'text'}
      {...props}
    />
  );
}
