import { use, useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { HappeningsContext } from './contexts.ts';

interface CounterProps {
  readonly label: string;
  readonly value: number;
  /** Whose it is, for screen readers. */
  readonly owner?: string;
  readonly icon?: ReactNode;
  /** Leaves the label to screen readers, where an icon or a mat says enough. */
  readonly brief?: boolean;
}

/** A number that shows and tells each change. */
export function Counter({ label, value, owner, icon, brief = false }: CounterProps) {
  const happenings = use(HappeningsContext);
  const [change, setChange] = useState({ value, by: 0, number: 0 });
  if (change.value !== value)
    setChange({ value, by: value - change.value, number: change.number + 1 });
  const tell = useEffectEvent(() => {
    const name = owner === undefined ? label : `${owner}, ${label}`;
    happenings?.note(change.by > 0 ? 'gain' : 'loss', `${name}: ${value}.`);
  });
  useEffect(() => (change.number > 0 ? tell() : undefined), [change.number]);
  return (
    <span className="table-counter" title={label}>
      {icon}
      <span className={brief ? 'visually-hidden' : 'table-counter-label'}>{label} </span>
      <b key={change.number} data-changed={change.number > 0} data-by={signed(change.by)}>
        {shown(value)}
      </b>
    </span>
  );
}

const shown = (amount: number) => String(Number(amount.toFixed(2))).replace('-', '−');
const signed = (amount: number) => `${amount > 0 ? '+' : ''}${shown(amount)}`;
