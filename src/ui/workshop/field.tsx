import { useId, useMemo, type ReactNode } from 'react';
import type { z } from 'zod';
import { boundOf, branchOf, shapeOf } from '../../engine/fields.ts';
import { Button } from '../controls/button.tsx';
import { useTyping } from '../controls/use-typing.ts';
import { isNumeric, readTyped, readValue, type Subject } from './reading.ts';
import { useSay } from './words.ts';

/** A longer value is not repeated in a refusal. */
const MOST_QUOTED = 24;

interface Looks {
  /** Shown in place of the label, which screen readers still get. `null` shows nothing. */
  readonly caption?: ReactNode;
  readonly description?: string;
  readonly placeholder?: string;
  /** Makes it a box of so many lines. */
  readonly lines?: number;
  /** Gives a number buttons that lower and raise it by this much. */
  readonly step?: number;
  /** Shows more about refused text, under the reason. */
  readonly explain?: (typed: string) => ReactNode;
}

interface FieldProps<T> extends Looks {
  readonly label: string;
  readonly schema: z.ZodType<T>;
  readonly value: NoInfer<T>;
  readonly onChange: (value: T) => void;
}

/** A number or a text. It reports only a finished value that fits the schema, or says why not. */
export function Field<T extends string | number | undefined>(props: FieldProps<T>) {
  const { label, schema, ...rest } = props;
  const shape = useMemo(() => shapeOf(schema), [schema]);
  const absent = schema.safeParse(undefined);
  const subject: Subject<T> = {
    label,
    shape: branchOf(shape, props.value),
    optional: absent.success && absent.data === undefined,
    parse: (value) => schema.safeParse(value),
  };
  return <Entry subject={subject} {...rest} />;
}

interface EntryProps<T> extends Looks {
  readonly subject: Subject<T>;
  readonly value: string | number | undefined;
  readonly onChange: (value: T) => void;
}

export function Entry<T>(props: EntryProps<T>) {
  const { subject, value, caption, description, placeholder, lines, step, explain } = props;
  const { label, shape } = subject;
  const id = useId();
  const say = useSay();
  const shown = String(value ?? '');
  const typing = useTyping(shown, (text) => {
    const reading = readTyped(text, subject, say);
    if ('value' in reading && text !== shown) props.onChange(reading.value);
    return 'value' in reading;
  });
  const { typed } = typing;
  const reading = typed === undefined ? undefined : readTyped(typed, subject, say);
  const problem = reading && 'problem' in reading ? reading.problem : undefined;

  const stepper = (word: 'fewer' | 'more', by: number) => {
    const next = readValue(Number((Number(value ?? 0) + by).toFixed(6)), subject, say);
    const press = () => {
      typing.drop();
      if ('value' in next) props.onChange(next.value);
    };
    const icon = by < 0 ? 'minus' : 'plus';
    const name = say(word, { label });
    return (
      <Button look="quiet" icon={icon} label={name} disabled={'problem' in next} onPress={press} />
    );
  };
  // A phone's number pad has no minus sign.
  const hasPad = isNumeric(shape) && (boundOf(shape.minimum) ?? -1) >= 0;
  const Box = lines ? 'textarea' : 'input';
  const isQuoted = shown !== '' && shown.length <= MOST_QUOTED;
  return (
    <div className="stacked field" data-steps={step !== undefined}>
      {caption === undefined && <label htmlFor={id}>{label}</label>}
      <div className="field-box">
        {caption && <span aria-hidden>{caption}</span>}
        {step && stepper('fewer', -step)}
        <Box
          {...typing.props}
          id={id}
          className="text-input"
          rows={lines}
          placeholder={placeholder}
          autoComplete="off"
          spellCheck={lines !== undefined}
          inputMode={hasPad ? 'decimal' : undefined}
          aria-label={caption === undefined ? undefined : label}
          aria-invalid={problem !== undefined}
          aria-describedby={(problem ?? description) && `${id}-about`}
        />
        {step && stepper('more', step)}
      </div>
      {problem ? (
        <small id={`${id}-about`} className="field-problem" role="alert">
          {problem} {isQuoted ? say('stays', { value }) : say('unsaved')}
          {explain?.(typing.props.value)}
        </small>
      ) : (
        description && <small id={`${id}-about`}>{description}</small>
      )}
    </div>
  );
}
