import { useRef, useState, type ReactNode } from 'react';
import { formatCode } from '../../engine/online/requests.ts';
import { roundLink } from '../../engine/online/rounds.ts';
import { announce, Button } from '../../ui/index.ts';
import { rich } from '../../ui/language/rich.tsx';
import { t } from '../../ui/language/words.ts';
import { api } from './arcade-server.ts';
import type { Visit } from './visit.ts';
import './online.css';

const LOCAL_NAMES = ['localhost', '127.0.0.1', '[::1]'];

/** A match's link and code. Neither holds a seat. In a playtest, the link first asks for consent. */
export function Invite({ visit: { id, round } }: { readonly visit: Visit }) {
  const link = round
    ? `${roundLink(api.base, round.id)}?table=${id}&variant=${round.member.place?.index ?? 0}`
    : new URL(`#/online/${formatCode(id)}`, api.base).href;
  return (
    <div className="invite">
      {!round && (
        <p>
          <span className="muted">{t('Match code')}</span>
          <strong className="code">{formatCode(id)}</strong>
        </p>
      )}
      <CopyLink link={link} label={t('Link to this match')} />
    </div>
  );
}

interface CopyLinkProps {
  readonly link: string;
  readonly label: string;
  /** More buttons. */
  readonly children?: ReactNode;
}

export function CopyLink({ link, label, children }: CopyLinkProps) {
  const field = useRef<HTMLInputElement>(null);
  const [result, setResult] = useState('');
  const copy = async () => {
    field.current?.select();
    // Browsers keep the clipboard from pages that are not on HTTPS.
    await navigator.clipboard.writeText(link);
    announce(t('The link is copied.'));
    setResult(t('Copied'));
  };
  return (
    <>
      <div className="online-entry">
        <input
          ref={field}
          className="text-input"
          aria-label={label}
          value={link}
          readOnly
          onFocus={(event) => event.target.select()}
        />
        <Button icon="link" onPress={() => void copy().catch(() => setResult(t('Selected')))}>
          {result || t('Copy link')}
        </Button>
        {children}
      </div>
      {LOCAL_NAMES.includes(api.base.hostname) && (
        <small className="muted">
          {rich(
            'This address works on this computer only. To invite others, serve with {flag} and open the arcade at your network address.',
            { flag: <code>--host</code> },
          )}
        </small>
      )}
    </>
  );
}
