import { useId, type InputHTMLAttributes, type ReactNode } from 'react';

interface TextFieldProps extends Omit<InputHTMLAttributes<HTMLInputElement>, 'onChange'> {
  readonly label: string;
  readonly description?: string;
  readonly onChange?: (text: string) => void;
}

/** A line of text under its name. It reports every keystroke. */
export function TextField({ label, description, onChange, ...input }: TextFieldProps) {
  const id = useId();
  return (
    <div className="stacked">
      <label htmlFor={id}>{label}</label>
      <input
        {...input}
        id={id}
        className="text-input"
        autoComplete="off"
        aria-describedby={description && `${id}-about`}
        onChange={(event) => onChange?.(event.target.value)}
      />
      {description && <small id={`${id}-about`}>{description}</small>}
    </div>
  );
}

interface StackedProps {
  readonly label: string;
  readonly children: ReactNode;
}

/** Any control under its name. The control carries its own accessible name. */
export function Stacked({ label, children }: StackedProps) {
  return (
    <div className="stacked">
      <span aria-hidden>{label}</span>
      {children}
    </div>
  );
}
