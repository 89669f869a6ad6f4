import { Button, Field } from '../../../ui/index.ts';
import {
  MOST_PINS,
  pinSchema,
  readingOf,
  type Bench,
  type FormulaKind,
  type Pin,
} from '../rules/formula-file.ts';
import { VARIABLES, type Inputs } from '../rules/formula.ts';
import { capital } from '../view/wording.ts';

export const valueAt = ({ formulas }: Bench, { formula, inputs }: Omit<Pin, 'expected'>) =>
  readingOf(formula, formulas[formula])(inputs);

interface PinsProps {
  readonly bench: Bench;
  readonly kind: FormulaKind;
  readonly inputs: Inputs;
  readonly onChange: (pins: Pin[]) => void;
}

export function Pins({ bench, kind, inputs, onChange }: PinsProps) {
  const { pins } = bench;
  const here = { formula: kind, inputs, expected: valueAt(bench, { formula: kind, inputs }) };
  return (
    <section className="ny-window ny-form" aria-label="Pins">
      <h2>Pins</h2>
      {pins.length === 0 && (
        <p className="muted">
          Pin a value that you rely on, and you are warned when an edit moves it.
        </p>
      )}
      {pins.map((pin, index) => {
        const now = valueAt(bench, pin);
        const expect = (expected: number) => onChange(pins.with(index, { ...pin, expected }));
        return (
          <div
            key={index}
            className="ny-entry ny-pin"
            role="group"
            aria-label={`Pin ${index + 1}`}
            data-moved={now !== pin.expected}
          >
            <Field
              label={capital(pin.formula)}
              value={pin.expected}
              schema={pinSchema.shape.expected}
              onChange={expect}
            />
            <p>
              <b>{now === pin.expected ? 'Holds' : `Moved: now ${now}`}</b>
              <small>{VARIABLES.map((name) => `${name} ${pin.inputs[name]}`).join(', ')}</small>
            </p>
            {now !== pin.expected && <Button onPress={() => expect(now)}>Accept</Button>}
            <Button
              icon="bin"
              label={`Remove pin ${index + 1}`}
              onPress={() => onChange(pins.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <Button
        icon="flag"
        disabled={pins.length === MOST_PINS}
        onPress={() => onChange([...pins, here])}
      >
        Pin {kind} at {here.expected}
      </Button>
    </section>
  );
}
