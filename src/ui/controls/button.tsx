import { useRef, type ReactNode } from 'react';
import { MENU_SOUNDS, playSound } from '../audio.ts';
import type { Action } from '../input/actions.ts';
import { useShortcut } from '../input/hooks.ts';
import { Prompt } from '../input/prompt.tsx';
import { Icon, type IconName } from './icon.tsx';

export interface ButtonProps {
  readonly children?: ReactNode;
  /** The accessible name, where the text is missing or says too little. */
  readonly label?: string;
  readonly icon?: IconName;
  /** A primary button takes the focus when its dialog opens. */
  readonly look?: 'primary' | 'plain' | 'quiet';
  /** Presses the button too, and shows as its prompt. */
  readonly action?: Action;
  readonly disabled?: boolean;
  /** For a button that is switched on and off. */
  readonly pressed?: boolean;
  readonly onPress: () => void;
}

export function Button(props: ButtonProps) {
  const { children, label, icon, look = 'plain', action, disabled = false, onPress } = props;
  const press = () => {
    if (disabled) return;
    playSound(MENU_SOUNDS.press, 0, 'menu');
    onPress();
  };
  const element = useRef<HTMLButtonElement>(null);
  useShortcut(action, press, element);
  // `aria-disabled` keeps the focus in place, where `disabled` would drop it.
  return (
    <button
      ref={element}
      type="button"
      className={`button ${look}`}
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      aria-pressed={props.pressed}
      data-primary={look === 'primary' ? '' : undefined}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      {children && <span className="button-text">{children}</span>}
      {action && <Prompt action={action} />}
    </button>
  );
}
