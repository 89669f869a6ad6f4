import { useState } from 'react';
import { useLoaderData, useNavigate, type LoaderFunctionArgs } from 'react-router';
import { InputError } from '../../engine/errors.ts';
import type { Match, MatchFile } from '../../engine/index.ts';
import { playsTogether } from '../../engine/turns.ts';
import type { Mark } from '../../lab/match-review/findings.ts';
import { ACTIONS, Button, notifyError } from '../../ui/index.ts';
import { inWords } from '../../ui/language/messages.ts';
import { t } from '../../ui/language/words.ts';
import { useSignal } from '../../ui/signal.ts';
import { shownName } from '../language/player-names.ts';
import { MatchScreen } from '../match/match-screen.tsx';
import { openReplay, type Replay } from '../match/replay-viewer.tsx';
import { startMatch } from '../new-match.ts';
import { defaultOccupant } from '../session/default-occupant.ts';
import type { Occupant } from '../session/seats.ts';
import { loadMatch, matchCopy } from '../storage/saved-matches.ts';
import { ChancesGraph } from './chances-graph.tsx';
import { Marks, moveText } from './marks.tsx';
import { cutAt, TrialSession } from './trial-session.ts';
import { useReview } from './use-review.ts';
import './review-page.css';

interface Reviewed extends Replay {
  readonly file: MatchFile;
  readonly occupants: readonly Occupant[];
  /** Whose moves are judged, the visitor's first. */
  readonly seats: readonly number[];
}

/** `?seat=` says whose match it was, where the saved one doesn't. */
export async function loader({
  params: { id = '' },
  request,
}: LoaderFunctionArgs): Promise<Reviewed> {
  const { file, seats: occupants, finished } = await loadMatch(matchCopy(id));
  if (!finished) throw new InputError(t('A match can be reviewed once it is over.'));
  const asked = new URL(request.url).searchParams.get('seat');
  const all = [...occupants.keys()];
  const named = all.filter((seat) => `${seat}` === asked);
  const own = named.length > 0 ? named : all.filter((seat) => !occupants[seat]);
  const replay = await openReplay(file, undefined, own.at(0));
  if (replay.session.match.rules.tickRate)
    throw new InputError(t('A real-time match has no review.'));
  // With two seats, the other's mistakes are one's own chances. With more, they would crowd the list.
  const seats = all.length <= 2 || own.length === 0 ? [...new Set([...own, ...all])] : own;
  return { ...replay, file, occupants, seats };
}

export function Component() {
  const { presentation, session, file, occupants, seats } = useLoaderData<Reviewed>();
  const { match } = session;
  const { review, problem, deepen } = useReview(file, seats);
  const { position } = useSignal(session.place);
  const [shown, setShown] = useState<{ mark: Mark; trial?: TrialSession }>();
  const navigate = useNavigate();
  const { players } = session.state.get().scene;
  const names = players.map(({ name }) => shownName(name));

  function goOn(from: Match, seat: number) {
    const staysPerson = (other: number) =>
      other === seat || (playsTogether(from.rules) && !occupants[other]);
    const others = occupants.map((bot, other) =>
      staysPerson(other) ? null : (bot ?? defaultOccupant(from.game, 1)),
    );
    startMatch(from, others, { kind: 'free' }).then((path) => navigate(path), notifyError);
  }
  function jump(to: number) {
    setShown(undefined);
    session.jump(to);
  }
  function show(mark: Mark) {
    const { kind, seat, better } = mark;
    const at = Math.max(0, mark.position);
    if (match.rules.hidden) session.watchAs(seat);
    session.jump(at);
    if (kind === 'luck' && mark.position >= 0) session.jump(at + 1);
    const seated = players.map((player, other) => ({ ...player, you: other === seat }));
    const trial =
      kind === 'luck'
        ? undefined
        : new TrialSession(cutAt(match, at), seat, seated, better, (from) => goOn(from, seat));
    setShown({ mark, trial });
  }

  const { marks = [], done = 0, isBlind = false } = review ?? {};
  const list = {
    match,
    names,
    show,
    shown: shown?.mark,
    retry: (mark: Mark) => goOn(cutAt(match, mark.position), mark.seat),
  };
  const mistakes = marks.filter(({ kind }) => kind !== 'luck');
  const last = position > 0 ? match.log[position - 1] : undefined;
  const isPuzzle = review?.kind === 'puzzle';
  const nothing = isPuzzle
    ? t('No move was found that lost the puzzle.')
    : t('No costly move was found.');
  return (
    <MatchScreen
      presentation={presentation}
      session={shown?.trial ?? session}
      subtitle={t('Review', { context: 'match' })}
      newDefaults={match.newDefaults}
      ending={false}
      aside={
        <div className="review">
          <ChancesGraph {...{ review, names, position, jump }} length={match.length} />
          <div className="review-steps">
            <Button
              look="quiet"
              icon="back"
              label={t('Previous move')}
              action={shown?.trial ? undefined : ACTIONS.left}
              onPress={() => jump(position - 1)}
            />
            <span>{last ? `${position}. ${moveText(last.text)}` : t('The start')}</span>
            <Button
              look="quiet"
              icon="forward"
              label={t('Next move')}
              action={shown?.trial ? undefined : ACTIONS.right}
              onPress={() => jump(position + 1)}
            />
          </div>
          <p role="status" className={problem ? 'problem' : undefined}>
            {problem !== undefined &&
              t('The review stopped: {reason}', { reason: inWords(problem) })}
            {problem === undefined && done < 1 && (
              <progress value={done} aria-label={t('Reviewing')} />
            )}
            {done === 1 &&
              isBlind &&
              t("The bot can't tell good moves from bad ones here, so it marks none.")}
            {done === 1 && !isBlind && mistakes.length === 0 && nothing}
          </p>
          <Marks {...list} title={t('Moves that cost most')} marks={mistakes} />
          <Marks {...list} title={t('Luck')} marks={marks.filter(({ kind }) => kind === 'luck')} />
          {isPuzzle && (match.rules.hidden || match.rules.chance) && (
            <p className="muted">
              {t("The solver sees what the player couldn't, so no move is compared with its own.")}
            </p>
          )}
          {review?.kind === 'contest' && !isBlind && (
            <p className="muted">
              {t("Chances are a bot's estimate, and a stronger player may see more.")}{' '}
              {match.rules.hidden &&
                t(
                  "Each line and each move goes only by what that player knew, so the lines need not add up. Luck includes all that was hidden, such as a rival's secret choice.",
                )}
            </p>
          )}
          {review?.kind === 'contest' && done === 1 && deepen && (
            <Button onPress={deepen}>{t('Look deeper')}</Button>
          )}
        </div>
      }
    />
  );
}
