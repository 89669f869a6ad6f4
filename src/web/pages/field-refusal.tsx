import { quote } from '../../engine/errors.ts';
import type { Field } from '../../engine/fields.ts';
import { labelOf } from '../../ui/controls/field-control.tsx';
import { Button } from '../../ui/index.ts';
import { inWords } from '../../ui/language/messages.ts';
import { t } from '../../ui/language/words.ts';

/** Why a typed value is refused, in the form's words. `cause` is what the schema or the rules said. */
export function refusalText(field: Field, typed: unknown, cause: string): string {
  const reason = inWords(cause.replace(/^Bad option: (\S+: )?/, ''));
  const other = t("{typed} won't do. {reason}", { typed: quote(String(typed)), reason });
  if (field.kind !== 'number') return other;
  const { min, max, integer } = field;
  const value = String(typed).trim() === '' ? NaN : Number(typed);
  const fits = value >= (min ?? -Infinity) && value <= (max ?? Infinity);
  if (fits && (!integer || Number.isInteger(value))) return other;
  const wanted = [
    integer ? t('a whole number') : t('a number'),
    min !== undefined && t('from {min}', { min }),
    max !== undefined && t('up to {max}', { max }),
  ]
    .filter(Boolean)
    .join(' ');
  return t('{field} must be {wanted}, not {typed}.', {
    field: labelOf(field),
    wanted,
    typed: quote(String(typed)),
  });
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
      <Button
        label={t('Keep {value} as {field}', { value: field.value, field: labelOf(field) })}
        onPress={onKeep}
      >
        {t('Keep {value}', { value: String(field.value) })}
      </Button>
    </div>
  );
}
