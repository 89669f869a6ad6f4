import { useState } from 'react';
import { messageOf } from '../engine/errors.ts';
import { inWords } from '../ui/language/messages.ts';

interface Line {
  readonly text: string;
  readonly failed: boolean;
}

/**
 * Says how an action went. `attempt` runs one, and `line` shows the sentence that it returns or
 * the cause that it throws. Actions that overlap, such as several imports, are all reported.
 */
export function useOutcome() {
  const [lines, setLines] = useState<readonly Line[]>([]);
  const attempt = (action: () => string | Promise<string>) => {
    const add = (line: Line) => setLines((earlier) => [...earlier, line]);
    setLines([]);
    void new Promise<string>((resolve) => resolve(action())).then(
      (text) => add({ text, failed: false }),
      (error) => add({ text: inWords(messageOf(error)), failed: true }),
    );
  };
  const line = (
    <div role="status" className="outcome">
      {lines.map(({ text, failed }, index) => (
        <p key={index} className={failed ? 'problem' : undefined}>
          {text}
        </p>
      ))}
    </div>
  );
  return { attempt, line };
}
