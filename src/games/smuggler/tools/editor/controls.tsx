import { useMemo, type ReactNode } from 'react';
import { z } from 'zod';
import { Button, Field, Select } from '../../../../ui/index.ts';
import { LIMITS, nameSchema } from '../../rules/level.ts';
import { GLOSSARY, type Mechanic } from '../../rules/mechanics.ts';
import type { Problem } from './problems.ts';

interface ToggleProps {
  readonly on: boolean;
  readonly title?: string;
  readonly children: ReactNode;
  readonly onChange: (on: boolean) => void;
}

export function Toggle({ on, title, children, onChange }: ToggleProps) {
  return (
    <button
      type="button"
      className="smuggler-toggle"
      aria-pressed={on}
      title={title}
      onClick={() => onChange(!on)}
    >
      {children}
    </button>
  );
}

interface TogglesProps<T> {
  readonly label: string;
  readonly all: readonly T[];
  readonly chosen: readonly T[];
  readonly onChange: (chosen: T[]) => void;
}

export function Toggles<T extends Mechanic>({ label, all, chosen, onChange }: TogglesProps<T>) {
  return (
    <div className="smuggler-line" role="group" aria-label={label}>
      {all.map((one) => (
        <Toggle
          key={one}
          on={chosen.includes(one)}
          title={GLOSSARY[one].text}
          onChange={(on) =>
            onChange(all.filter((other) => (other === one ? on : chosen.includes(other))))
          }
        >
          {GLOSSARY[one].title}
        </Toggle>
      ))}
    </div>
  );
}

interface CounterProps {
  readonly label: string;
  /** Shown in place of the label. */
  readonly children?: ReactNode;
  readonly value: number;
  readonly min?: number;
  readonly max?: number;
  readonly onChange: (value: number) => void;
}

export function Counter({ children, min = 0, max = LIMITS.count, ...field }: CounterProps) {
  const schema = useMemo(() => z.int().min(min).max(max), [min, max]);
  return <Field {...field} schema={schema} caption={children ?? field.label} step={1} />;
}

const OPTIONAL_NAME = nameSchema.optional();

interface NameProps {
  readonly value: string | undefined;
  readonly placeholder: string;
  readonly onChange: (name: string | undefined) => void;
}

export function Name(field: NameProps) {
  return <Field {...field} label="Name" caption={null} schema={OPTIONAL_NAME} />;
}

/** Goes below a part's controls, so that none of them moves when a problem comes or goes. */
export function Problems({ all, at }: { readonly all: readonly Problem[]; readonly at: string }) {
  return all
    .filter(({ place }) => place === at)
    .map(({ text }) => (
      <p key={text} className="smuggler-warning" role="alert">
        {text}
      </p>
    ));
}

interface PickerProps<T> {
  readonly label: string;
  readonly value: T;
  readonly all: readonly T[];
  readonly textOf: (value: T) => string;
  readonly onChange: (value: T) => void;
}

/** A `Select` that keeps the type of its values. */
export function Picker<T extends string>({ label, value, all, textOf, onChange }: PickerProps<T>) {
  const options = all.map((one) => ({ value: one, text: textOf(one) }));
  const choose = (text: string) => onChange(all.find((one) => one === text) ?? value);
  return <Select {...{ label, value, options }} onChange={choose} />;
}

interface SectionProps {
  readonly title: string;
  /** The noun of a button that adds one. */
  readonly adds?: string;
  readonly full?: boolean;
  readonly onAdd?: () => void;
  readonly children: ReactNode;
}

export function Section({ title, adds, full, onAdd, children }: SectionProps) {
  return (
    <section className="smuggler-form panel" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {onAdd && (
          <Button look="quiet" icon="plus" disabled={full} onPress={onAdd}>
            Add {adds}
          </Button>
        )}
      </header>
      {children}
    </section>
  );
}
