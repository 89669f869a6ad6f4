import { useState } from 'react';
import { Button } from '../controls/button.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { TextField } from '../controls/text-field.tsx';
import { showRefusedField } from './use-desk.ts';
import { useSay } from './words.ts';

/** In characters. Many chats allow no longer message. */
const LONG_LINK = 4000;

interface ShareButtonProps {
  /** Without one, the button is disabled. */
  readonly link: (() => string) | undefined;
  /** What is wrong with the thing. It is said before the link is given. */
  readonly warning?: string;
}

export function ShareButton({ link, warning }: ShareButtonProps) {
  const say = useSay();
  const [stage, setStage] = useState<'warned' | 'copied' | 'notCopied'>();
  const copy = async () => {
    // The clipboard is missing or refused outside HTTPS, and the link is shown anyway.
    try {
      await navigator.clipboard.writeText(link?.() ?? '');
      setStage('copied');
    } catch {
      setStage('notCopied');
    }
  };
  const press = () => {
    if (showRefusedField()) return;
    if (warning) setStage('warned');
    else void copy();
  };
  const address = stage && link?.();
  return (
    <>
      <Button icon="link" disabled={!link} onPress={press}>
        {say('share')}
      </Button>
      {stage && address && (
        <Dialog title={say('share')} onClose={() => setStage(undefined)}>
          <div className="workshop-dialog">
            {warning && <p className="problem">{warning}</p>}
            {stage === 'warned' && warning ? (
              <Button onPress={() => void copy()}>{say('shareAnyway')}</Button>
            ) : (
              <TextField
                label={say('link')}
                description={say(stage === 'copied' ? stage : 'notCopied')}
                value={address}
                readOnly
                onFocus={({ target }) => target.select()}
              />
            )}
            {address.length > LONG_LINK && <p className="muted">{say('longLink')}</p>}
          </div>
        </Dialog>
      )}
    </>
  );
}
