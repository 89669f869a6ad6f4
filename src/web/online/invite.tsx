import { useRef, useState } from 'react';
import { formatCode } from '../../engine/online/requests.ts';
import { announce, Button } from '../../ui/index.ts';
import { rich } from '../../ui/language/rich.tsx';
import { t } from '../../ui/language/words.ts';
import { api } from './arcade-server.ts';

const LOCAL_NAMES = ['localhost', '127.0.0.1', '[::1]'];

/** A match's link and code. Neither holds a seat. */
export function Invite({ id }: { readonly id: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [result, setResult] = useState('');
  const link = new URL(`#/online/${formatCode(id)}`, api.base).href;
  const copy = async () => {
    field.current?.select();
    // Browsers keep the clipboard from pages that are not on HTTPS.
    await navigator.clipboard.writeText(link);
    announce(t('The link is copied.'));
    setResult(t('Copied'));
  };
  return (
    <div className="invite">
      <p>
        <span className="muted">{t('Match code')}</span>
        <strong className="code">{formatCode(id)}</strong>
      </p>
      <div className="online-entry">
        <input
          ref={field}
          className="text-input"
          aria-label={t('Link to this match')}
          value={link}
          readOnly
          onFocus={(event) => event.target.select()}
        />
        <Button icon="link" onPress={() => void copy().catch(() => setResult(t('Selected')))}>
          {result || t('Copy link')}
        </Button>
      </div>
      {LOCAL_NAMES.includes(api.base.hostname) && (
        <small className="muted">
          {rich(
            'This address works on this computer only. To invite others, serve with {flag} and open the arcade at your network address.',
            { flag: <code>--host</code> },
          )}
        </small>
      )}
    </div>
  );
}
