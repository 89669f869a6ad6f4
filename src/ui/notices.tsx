import { messageOf } from '../engine/errors.ts';
import { Button } from './controls/button.tsx';
import { inWords } from './language/messages.ts';
import { t, useWords } from './language/words.ts';
import { createSignal, useSignal } from './signal.ts';

const notices = createSignal<readonly string[]>([]);

/** Shows a message, on any page, until the player dismisses it. */
export function notify(text: string): void {
  if (!notices.get().includes(text)) notices.set([...notices.get(), text].slice(-3));
}

export function clearNotices(): void {
  notices.set([]);
}

export function notifyError(error: unknown): void {
  notify(messageOf(error));
}

export function reportSaveFailure(error: unknown): void {
  notify(
    t('This browser is not saving, so progress lasts until the page closes. {reason}', {
      reason: inWords(messageOf(error)),
    }),
  );
}

export function Notices() {
  const texts = useSignal(notices);
  useWords();
  return (
    <div className="notices" role="alert">
      {texts.map((text) => (
        <div key={text} className="notice">
          <p>{inWords(text)}</p>
          <Button
            look="quiet"
            icon="close"
            label={t('Dismiss')}
            onPress={() => notices.set(texts.filter((other) => other !== text))}
          />
        </div>
      ))}
    </div>
  );
}
