import { useState, type SubmitEvent } from 'react';
import { Link, useLoaderData, useNavigate } from 'react-router';
import { cards } from '../../catalogue/arcade.ts';
import { formatCode, parseCode } from '../../engine/online/requests.ts';
import { useListing } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { askHosting } from './arcade-server.ts';
import { HeldMatch } from './held-match.tsx';
import { heldSeats } from './held-seats.ts';
import { TitledPage } from '../masthead.tsx';
import './online.css';
import { ServerPages } from './server-pages.tsx';
import { Unavailable } from './unavailable.tsx';

export const loader = () => askHosting();

export function Component() {
  const { games, problem } = useLoaderData<typeof loader>();
  const [held] = useListing(heldSeats);
  const seats = held?.records.toSorted((a, b) => b.value.savedAt - a.value.savedAt) ?? [];
  if (problem) return <Unavailable {...problem} />;
  const playable = cards.filter(({ id, online }) => online && games.some((game) => game.id === id));
  return (
    <TitledPage title={t('Play online')}>
      <div className="online-columns">
        <CodeForm />
        <section className="panel online-panel">
          <h2>{t('Start one')}</h2>
          <p className="muted">{t('You get a link and a code to send to whoever you like.')}</p>
          <div className="buttons">
            {playable.map(({ id, title }) => (
              <Link key={id} className="button" to={`/online/new/${id}`}>
                {t('New match of {title}', { title })}
              </Link>
            ))}
            <ServerPages games={games} />
          </div>
        </section>
      </div>
      {seats.length > 0 && (
        <section className="saves">
          <h2>{t('Your online matches')}</h2>
          <ul>
            {seats.map(({ key, value }) => (
              <HeldMatch key={key} id={key} seat={value} />
            ))}
          </ul>
        </section>
      )}
    </TitledPage>
  );
}

function CodeForm() {
  const [text, setText] = useState('');
  const [mistake, setMistake] = useState('');
  const navigate = useNavigate();
  const join = (event: SubmitEvent) => {
    event.preventDefault();
    // A whole link may be pasted.
    const id = parseCode(text.slice(text.lastIndexOf('/') + 1));
    if (id) void navigate(`/online/${formatCode(id)}`);
    else setMistake(t('A code is eight letters and digits, with no 0, 1, I, L or O.'));
  };
  return (
    <form className="panel online-panel" onSubmit={join}>
      <h2>{t('Join a match')}</h2>
      <label className="muted" htmlFor="match-code">
        {t('The code that you were given')}
      </label>
      <div className="online-entry">
        <input
          id="match-code"
          className="text-input code"
          value={text}
          placeholder="ABCD-EFGH"
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          onChange={(event) => setText(event.target.value)}
        />
        <button className="button primary">{t('Join')}</button>
      </div>
      <p className="problem" role="alert">
        {mistake}
      </p>
    </form>
  );
}
