import { quote } from '../../engine/errors.ts';
import type { Field } from '../../engine/fields.ts';
import { Button } from '../../ui/index.ts';

export const labelOf = ({ groups, label }: Field) => [...groups, label].join(' ');

/** Why a typed value is refused, in the form's words. `cause` is what the schema or the rules said. */
export function refusalText(field: Field, typed: unknown, cause: string): string {
  const other = `${quote(String(typed))} won't do. ${cause.replace(/^Bad option: ([\w.]+: )?/, '')}`;
  if (field.kind !== 'number') return other;
  const { min, max, integer } = field;
  const value = String(typed).trim() === '' ? NaN : Number(typed);
  const fits = value >= (min ?? -Infinity) && value <= (max ?? Infinity);
  if (fits && (!integer || Number.isInteger(value))) return other;
  const range = [min !== undefined && ` from ${min}`, max !== undefined && ` up to ${max}`];
  const wanted = `${integer ? 'a whole number' : 'a number'}${range.filter(Boolean).join('')}`;
  return `${labelOf(field)} must be ${wanted}, not ${quote(String(typed))}.`;
}

interface FieldRefusalProps {
  readonly field: Field;
  readonly text: string | undefined;
  /** Settles for the value that the field had. */
  readonly onKeep: () => void;
}

export function FieldRefusal({ field, text, onKeep }: FieldRefusalProps) {
  if (!text) return null;
  return (
    <div className="field-refusal">
      <p className="problem">{text}</p>
      <Button label={`Keep ${field.value} as ${labelOf(field)}`} onPress={onKeep}>
        Keep {String(field.value)}
      </Button>
    </div>
  );
}
