import { useId } from 'react';
import { ROUND_LIMITS } from '../../engine/online/rounds.ts';

interface TextAreaProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (text: string) => void;
}

export function TextArea({ label, value, onChange }: TextAreaProps) {
  const id = useId();
  return (
    <div className="stacked">
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        className="text-input"
        rows={3}
        maxLength={ROUND_LIMITS.text}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}
