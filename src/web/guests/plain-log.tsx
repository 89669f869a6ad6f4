import { useState } from 'react';
import { isRecord } from '../../engine/json.ts';
import type { ViewProps } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';

const MOST_LINES = 200;

const sentencesOf = (events: readonly unknown[]) =>
  events.flatMap((event) => (isRecord(event) && event.type === 'log' ? String(event.text) : []));

/** The sentences of the events since the page opened, the latest first. A jump back clears them. */
export function Log({ events, step, frame }: ViewProps) {
  const told = frame.history.length;
  const [log, setLog] = useState({ step, told, lines: sentencesOf(events) });
  if (log.step !== step) {
    const earlier = told < log.told ? [] : log.lines;
    setLog({ step, told, lines: [...earlier, ...sentencesOf(events)].slice(-MOST_LINES) });
  }
  return (
    <section className="panel plain-log" aria-label={t('History')} tabIndex={0}>
      <h3>{t('History')}</h3>
      {log.lines.toReversed().map((line, index) => (
        <p key={log.lines.length - index}>{line}</p>
      ))}
    </section>
  );
}
