import { useId } from 'react';

interface TextAreaProps {
  readonly label: string;
  readonly value: string;
  readonly maxLength: number;
  readonly rows?: number;
  readonly placeholder?: string;
  readonly onChange: (text: string) => void;
}

export function TextArea({ label, rows = 3, onChange, ...field }: TextAreaProps) {
  const id = useId();
  return (
    <div className="stacked">
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        className="text-input"
        rows={rows}
        {...field}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}
