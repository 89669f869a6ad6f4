import { MENU_SOUNDS, playSound } from '../audio.ts';
import { phrase } from '../language/words.ts';

export interface ChoiceProps<T> {
  readonly label: string;
  readonly value: T;
  readonly choices: readonly (readonly [value: T, text: string])[];
  readonly onChange: (value: T) => void;
}

/** One of a few values, all in sight. */
export function Choice<T>({ label, value, choices, onChange }: ChoiceProps<T>) {
  return (
    <div className="choice" role="group" aria-label={label}>
      {choices.map(([choice, text]) => (
        <button
          key={text}
          type="button"
          aria-pressed={choice === value}
          onClick={() => {
            playSound(MENU_SOUNDS.press, 0, 'menu');
            onChange(choice);
          }}
        >
          {text}
        </button>
      ))}
    </div>
  );
}

export const OFF_ON = [
  [false, phrase('Off')],
  [true, phrase('On')],
] as const;

export function capitalise(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
