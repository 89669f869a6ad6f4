import { useState, type ReactNode } from 'react';
import { HappeningsContext } from './contexts.ts';
import { Happenings } from './happenings.ts';

interface TabletopProps {
  readonly className?: string;
  /** For a second look at pieces that lie elsewhere: nothing in it travels or is heard. */
  readonly quiet?: boolean;
  readonly children?: ReactNode;
}

/** Goes around a table. Within it a piece that changes zone travels there, and every change is heard. */
export function Tabletop({ className = '', quiet = false, children }: TabletopProps) {
  const [happenings] = useState(() => new Happenings());
  return (
    <HappeningsContext value={quiet ? undefined : happenings}>
      <div className={`tabletop ${className}`}>{children}</div>
    </HappeningsContext>
  );
}
