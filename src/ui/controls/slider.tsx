export interface SliderProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  /** The value in words, shown beside the track. */
  readonly text: string;
  readonly onChange: (value: number) => void;
}

export function Slider({ label, value, min, max, step, text, onChange }: SliderProps) {
  const filled = max > min ? ((value - min) / (max - min)) * 100 : 0;
  return (
    <div className="slider">
      <input
        type="range"
        aria-label={label}
        aria-valuetext={text}
        {...{ min, max, step, value }}
        style={{ backgroundSize: `${filled}% 0.375rem, 100% 0.375rem` }}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
      <span aria-hidden>{text}</span>
    </div>
  );
}
