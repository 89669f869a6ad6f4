export interface SelectOption {
  readonly value: string;
  readonly text: string;
  /** Options with the same group are listed together, under its name. */
  readonly group?: string;
}

export interface SelectProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly SelectOption[];
  readonly onChange: (value: string) => void;
}

/** One of more values than a `Choice` can keep in sight. */
export function Select({ label, value, options, onChange }: SelectProps) {
  const within = (group: string | undefined) =>
    options
      .filter((option) => option.group === group)
      .map((option) => (
        <option key={option.value} value={option.value}>
          {option.text}
        </option>
      ));
  const groups = new Set(options.flatMap(({ group }) => group ?? []));
  return (
    <select
      className="text-input select"
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    >
      {within(undefined)}
      {[...groups].map((group) => (
        <optgroup key={group} label={group}>
          {within(group)}
        </optgroup>
      ))}
    </select>
  );
}
