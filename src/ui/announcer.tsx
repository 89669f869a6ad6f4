import { t, useWords } from './language/words.ts';
import { createSignal, useSignal } from './signal.ts';

const KEPT = 4;

const messages = createSignal<readonly { id: number; text: string }[]>([]);

/** Says something to screen readers, after what is already being said. */
export function announce(text: string): void {
  const earlier = messages.get();
  const id = (earlier.at(-1)?.id ?? 0) + 1;
  messages.set([...earlier, { id, text }].slice(-KEPT));
}

export function clearAnnouncements(): void {
  messages.set([]);
}

/** The page's one live region. */
export function Announcer() {
  useWords();
  return (
    <div className="visually-hidden" role="log" aria-label={t('Announcements')}>
      {useSignal(messages).map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
