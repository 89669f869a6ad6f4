import { useMemo, useState, type ReactNode } from 'react';
import type { z } from 'zod';
import { boundOf, branchOf, inWords, memberShape, shapeOf, textOf } from '../../engine/fields.ts';
import { isList, isRecord } from '../../engine/json.ts';
import { Button } from '../controls/button.tsx';
import { capitalise, Choice, OFF_ON } from '../controls/choice.tsx';
import { Select } from '../controls/select.tsx';
import { Stacked } from '../controls/text-field.tsx';
import { choicesIn, t } from '../language/words.ts';
import { Entry } from './field.tsx';
import { isNumeric, readValue, type Subject } from './reading.ts';
import { sampleOf, shapeIn } from './sample.ts';
import { useSay } from './words.ts';

/** Text that may be longer than this gets a box of several lines. */
const ONE_LINE = 120;

interface FormProps<T> {
  readonly schema: z.ZodType<T>;
  readonly value: NoInfer<T>;
  readonly onChange: (value: T) => void;
}

/** A control for all that a schema describes. It reports only a whole value that fits the schema. */
export function Form<T>({ schema, value, onChange }: FormProps<T>) {
  const shape = useMemo(() => branchOf(shapeOf(schema), value), [schema, value]);
  const parse = (whole: unknown) => schema.safeParse(whole);
  const label = t(textOf(shape.title) ?? '');
  return <Part subject={{ label, shape, optional: false, parse }} {...{ value, onChange }} />;
}

/** One place in the value. Its subject's `parse` checks the whole, with another value there. */
interface PartProps<T> {
  readonly subject: Subject<T>;
  readonly value: unknown;
  readonly onChange: (whole: T) => void;
}

function memberOf<T>({ subject, value, onChange }: PartProps<T>, key: string): PartProps<T> {
  const holder = isList(value) ? value : shapeIn(value);
  const member = isList(holder) ? holder[Number(key)] : holder[key];
  const shape = branchOf(memberShape(subject.shape, holder, key) ?? {}, member);
  const { required } = subject.shape;
  const title = textOf(shape.title);
  const place = isList(holder)
    ? {
        label: `${t(title ?? subject.label)} ${Number(key) + 1}`.trim(),
        optional: false,
        parse: (next: unknown) => subject.parse(holder.with(Number(key), next)),
      }
    : {
        label: title ?? inWords(key),
        optional: !('default' in shape) && !(isList(required) && required.includes(key)),
        parse: (next: unknown) => subject.parse({ ...holder, [key]: next }),
      };
  return { subject: { ...place, shape }, value: member, onChange };
}

function Part<T>(props: PartProps<T>) {
  const { subject, value, onChange } = props;
  const { label, shape, optional } = subject;
  const say = useSay();
  const [refusal, setRefusal] = useState<{ problem: string; of: unknown }>();
  const offer = (next: unknown) => {
    const reading = readValue(next, subject, say);
    setRefusal('problem' in reading ? { ...reading, of: value } : undefined);
    if ('value' in reading) onChange(reading.value);
  };
  const description = textOf(shape.description);
  const notes = (
    <>
      {description && <small>{description}</small>}
      {refusal && refusal.of === value && (
        <small className="field-problem" role="alert">
          {refusal.problem}
        </small>
      )}
    </>
  );
  const group = (children: ReactNode) => (
    <fieldset className="form">
      {label && <legend>{label}</legend>}
      {children}
      {notes}
    </fieldset>
  );
  const stacked = (control: ReactNode) => (
    <Stacked label={label}>
      {control}
      {notes}
    </Stacked>
  );

  if (shape.opaque === true || 'const' in shape) return null;
  if (isList(value) || shape.type === 'array') {
    return group(<List {...props} value={isList(value) ? value : []} offer={offer} />);
  }
  if (isRecord(value)) {
    const keys = Object.keys({ ...shapeIn(shape.properties), ...value });
    return group(keys.map((key) => <Part key={key} {...memberOf(props, key)} />));
  }
  if (shape.type === 'object') {
    const add = () => offer(sampleOf(shape));
    return group(<Button icon="plus" label={say('add', { label })} onPress={add} />);
  }
  if (shape.type === 'boolean') {
    return stacked(
      <Choice label={label} value={value} choices={choicesIn(OFF_ON)} onChange={offer} />,
    );
  }
  if (isList(shape.enum)) {
    const choices = [...(optional ? [undefined] : []), ...shape.enum];
    const options = choices.map((choice, index) => ({
      value: String(index),
      text: choice === undefined ? '–' : t(capitalise(textOf(choice) ?? JSON.stringify(choice))),
    }));
    const choose = (index: string) => offer(choices[Number(index)]);
    const chosen = String(choices.indexOf(value));
    return stacked(<Select {...{ label, options }} value={chosen} onChange={choose} />);
  }
  if (!isNumeric(shape) && shape.type !== 'string') return null;
  const lines = (boundOf(shape.maxLength) ?? 0) > ONE_LINE ? 3 : undefined;
  const typed = typeof value === 'number' ? value : textOf(value);
  return <Entry {...{ subject, description, lines, onChange }} value={typed} />;
}

function List<T>(props: PartProps<T> & { value: unknown[]; offer: (list: unknown[]) => void }) {
  const { subject, value, offer } = props;
  const { label, shape } = subject;
  const say = useSay();
  const [least, most] = [boundOf(shape.minItems) ?? 0, boundOf(shape.maxItems) ?? Infinity];
  const isFixed = least === most || 'prefixItems' in shape;
  const add = () => {
    const lists = [sampleOf(shapeIn(shape.items)), ...value.slice(-1)].map((one) => [
      ...value,
      one,
    ]);
    offer(lists.find((list) => subject.parse(list).success) ?? lists[0]);
  };
  return (
    <>
      {value.map((_, index) => {
        const member = memberOf(props, String(index));
        return (
          <div key={index} className="form-member">
            <Part {...member} />
            {!isFixed && (
              <Button
                look="quiet"
                icon="bin"
                label={say('drop', { label: member.subject.label })}
                disabled={value.length <= least}
                onPress={() => offer(value.toSpliced(index, 1))}
              />
            )}
          </div>
        );
      })}
      {!isFixed && (
        <Button icon="plus" disabled={value.length >= most} onPress={add}>
          {say('add', { label })}
        </Button>
      )}
    </>
  );
}
