import { useEffect, useRef, useState, type SubmitEvent } from 'react';
import { TEXT_LIMITS } from '../../engine/online/requests.ts';
import { t } from '../../ui/language/words.ts';
import type { ScreenProps } from './screen-props.ts';

export function Chat({ visit, news }: ScreenProps) {
  const { chat, viewer, table } = news.known;
  const [draft, setDraft] = useState('');
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => {
    log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [chat]);
  const send = async (event: SubmitEvent) => {
    event.preventDefault();
    if (draft.trim() === '') return;
    setDraft('');
    const name = visit.name.get().trim() || undefined;
    const sent = await visit.send({ type: 'chat', text: draft, name });
    if (!sent) setDraft((typedSince) => typedSince || draft);
  };
  return (
    <div className="chat">
      {table.spectators > 0 && (
        <small>{t('{spectators} watching', { spectators: table.spectators })}</small>
      )}
      <div ref={log} className="chat-lines" role="log" aria-label={t('Chat')} tabIndex={0}>
        {chat.length === 0 && <p className="muted">{t('Nobody has said anything yet.')}</p>}
        {chat.map(({ from, name, text }, index) => (
          <p key={index} data-mine={from === viewer && from !== 'spectator'}>
            <bdi>{name}</bdi>
            {from === 'spectator' && <small> {t('(watching)')}</small>}:{' '}
            <span dir="auto">{text}</span>
          </p>
        ))}
      </div>
      <form className="online-entry" onSubmit={(event) => void send(event)}>
        <input
          className="text-input"
          aria-label={t('Message')}
          placeholder={t('Say something')}
          value={draft}
          maxLength={TEXT_LIMITS.chat}
          autoComplete="off"
          enterKeyHint="send"
          data-primary
          onChange={(event) => setDraft(event.target.value)}
        />
        <button className="button">{t('Send')}</button>
      </form>
    </div>
  );
}
