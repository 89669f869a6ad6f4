// The view of rules that have none yet: the state, the legal moves and the history.
import { useEffect, useState, type SubmitEvent } from 'react';
import { messageOf } from '../../engine/errors.ts';

import type { Game, Notation } from '../../engine/index.ts';
import { sameData } from '../../engine/json.ts';
import { announce, definePresentation, TextField } from '../../ui/index.ts';
import { inWords } from '../../ui/language/messages.ts';
import { listOf, t } from '../../ui/language/words.ts';
import { notify } from '../../ui/notices.tsx';
import type { Presentation, ViewProps } from '../../ui/index.ts';
import { DataView } from './data-view.tsx';

import './plain-view.css';

const MOST_MOVES = 120;
const MOST_HISTORY = 200;
/** With more legal moves than this, typing one is quicker than finding it. */
const TYPE_FROM = 13;

const seatName = (seat: number) => t('Seat {seat}', { seat });

export function plainPresentation(game: Game): Presentation {
  return definePresentation({
    game,
    seatName,
    View: (props) => <PlainView key={JSON.stringify(props.options)} game={game} {...props} />,
  });
}

function PlainView({ game, ...props }: ViewProps & { readonly game: Game }) {
  const { frame, options, step } = props;
  const [rules] = useState(() => game.rules(options, game.rulesVersion));
  const [shown, setShown] = useState({ step, view: frame.view, before: frame.view });
  if (shown.step !== step) setShown({ step, view: frame.view, before: shown.view });
  const status = statusOf(props);
  const last = frame.history.at(-1);
  const news = last
    ? `${t('{seat} played {move}.', { seat: seatName(last.seat), move: last.text })} ${status}`
    : status;
  useEffect(() => announce(news), [news, step]);
  const description = rules.describe?.(frame.view);

  return (
    <div className="plain-view">
      <h2>{status}</h2>
      <section className="panel plain-state" aria-label={t('State')} tabIndex={0}>
        <h3>{rules.hidden ? t('What you can see') : t('State')}</h3>
        {description !== undefined && <pre>{description}</pre>}
        <DataView value={frame.view} before={shown.before} />
      </section>
      <Moves {...props} notation={rules.notation} listsAll={!rules.isLegal} />
      <History {...props} />
    </div>
  );
}

function statusOf({ frame: { outcome, actors }, players }: ViewProps): string {
  if (outcome)
    return t('Over ({reason}): {scores}', {
      reason: outcome.reason,
      scores: outcome.scores.join(' – '),
    });
  const named = (seat: number) =>
    `${seatName(seat)} (${players[seat].you ? t('you') : players[seat].name})`;
  return t('{names} to move', { names: listOf(actors.map(named)) });
}

function Moves(props: ViewProps & { notation: Notation<unknown>; listsAll: boolean }) {
  const { frame, hint, candidates = [], notation, listsAll, play } = props;
  const [typed, setTyped] = useState('');
  const moves = frame.moves
    .map((move) => ({ move, text: notation.format(move) }))
    .filter(({ text }) => text.includes(typed.trim()));
  const choose = (move: unknown) => {
    setTyped('');
    play(move);
  };
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    try {
      choose(moves.length === 1 ? moves[0].move : notation.parse(typed.trim()));
    } catch (error) {
      notify(t('That is not a move: {reason}', { reason: inWords(messageOf(error)) }));
    }
  };
  return (
    <section className="panel plain-moves" aria-label={t('Legal moves')}>
      <h3>{t('Legal moves')}</h3>
      {(typed !== '' || frame.moves.length >= TYPE_FROM || !listsAll) && (
        <form onSubmit={submit}>
          <TextField label={t('Type a move, or part of one')} value={typed} onChange={setTyped} />
        </form>
      )}
      <div className="buttons">
        {frame.moves.length === 0 && <p className="muted">{t('You have none now.')}</p>}
        {moves.slice(0, MOST_MOVES).map(({ move, text }) => (
          <button
            key={text}
            className={sameData(move, hint) ? 'button primary' : 'button'}
            onClick={() => choose(move)}
          >
            {text}
            {sameData(move, hint) && <small>{t('hint')}</small>}
          </button>
        ))}
        {moves.length > MOST_MOVES && (
          <p className="muted">{t('and {n} more', { n: moves.length - MOST_MOVES })}</p>
        )}
      </div>
      {candidates.length > 0 && (
        <p className="muted">
          {t('The bot weighed {value}.', {
            value: candidates
              .slice(0, 5)
              .map(({ move, value }) => `${notation.format(move)} (${Math.round(value * 100)}%)`)
              .join(', '),
          })}
        </p>
      )}
    </section>
  );
}

function History({ frame: { history } }: ViewProps) {
  const latest = history.slice(-MOST_HISTORY).reverse();
  return (
    <section className="panel plain-history" aria-label={t('History')} tabIndex={0}>
      <h3>{t('History')}</h3>
      {history.length === 0 && <p className="muted">{t('Nobody has moved yet.')}</p>}
      <ol reversed start={history.length}>
        {latest.map(({ seat, text }, index) => (
          <li key={history.length - index}>
            <span className="muted">{seatName(seat)}</span> {text}
          </li>
        ))}
      </ol>
    </section>
  );
}
