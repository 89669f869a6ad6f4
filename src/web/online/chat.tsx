import { useEffect, useRef, useState, type SubmitEvent } from 'react';
import { TEXT_LIMITS } from '../../engine/online/requests.ts';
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
      {table.spectators > 0 && <small>{table.spectators} watching</small>}
      <div ref={log} className="chat-lines" role="log" aria-label="Chat" tabIndex={0}>
        {chat.length === 0 && <p className="muted">Nobody has said anything yet.</p>}
        {chat.map(({ from, name, text }, index) => (
          <p key={index} data-mine={from === viewer && from !== 'spectator'}>
            <bdi>{name}</bdi>
            {from === 'spectator' && <small> (watching)</small>}: <span dir="auto">{text}</span>
          </p>
        ))}
      </div>
      <form className="online-entry" onSubmit={(event) => void send(event)}>
        <input
          className="text-input"
          aria-label="Message"
          placeholder="Say something"
          value={draft}
          maxLength={TEXT_LIMITS.chat}
          autoComplete="off"
          enterKeyHint="send"
          data-primary
          onChange={(event) => setDraft(event.target.value)}
        />
        <button className="button">Send</button>
      </form>
    </div>
  );
}
