import { useEffect, useState } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { Match } from '../../engine/index.ts';
import { sameData } from '../../engine/json.ts';
import { capitalise, Choice } from '../../ui/controls/choice.tsx';
import { Button, type Origin, type Presentation } from '../../ui/index.ts';
import { rich } from '../../ui/language/rich.tsx';
import { t } from '../../ui/language/words.ts';
import { useSignal } from '../../ui/signal.ts';
import { seatsFor, startMatch } from '../new-match.ts';
import { notifyError } from '../../ui/notices.tsx';
import { supersede } from '../playtests/recorder.ts';
import type { LocalSession } from '../session/local-session.ts';
import { TABS, usePanelState, type Arrival } from './panel-state.ts';
import { PresetShelf } from './preset-shelf.tsx';
import type { Tuned } from './presets.ts';
import { replayUnder, withoutCarried, type Replayed } from './replay-under.ts';
import { RulesEditor } from './rules-editor.tsx';
import { SeatsTab } from './seats-tab.tsx';
import { changedFields, changeRules, changesText, ruleFields } from './variables.ts';
import './tuning-panel.css';

interface TuningPanelProps {
  readonly matchId: string;
  readonly presentation: Presentation;
  readonly session: LocalSession;
  readonly origin: Origin;
}

/** Bot changes reach the session at once. Rule changes wait in a draft, then make a new match. */
export default function TuningPanel(props: TuningPanelProps) {
  const { matchId, presentation, session, origin } = props;
  const { game } = presentation;
  const { match } = session;
  const { tab = 'bots', show, arrival } = usePanelState();
  const { search } = useLocation();
  const navigate = useNavigate();
  const [draft, setDraft] = useState(match.options);
  const [showsThoughts, setShowsThoughts] = useState(true);
  // The seats and the position are read from the session, so follow its changes.
  useSignal(session.state);
  useEffect(() => {
    session.showCandidates(showsThoughts);
    return () => session.showCandidates(false);
  }, [session, showsThoughts]);

  const fields = ruleFields(presentation, draft);
  const pending = changedFields(fields, ruleFields(presentation, match.options));
  const hasMoves = match.position > 0;

  const adopt = async (make: () => Replayed) => {
    const { match: next, account, whole } = make();
    const seats = seatsFor(next, session.seats);
    const state: Arrival = { account, whole, previous: match.length > 0 ? matchId : undefined };
    const path = await startMatch(next, seats, { ...origin, kind: 'tuned' });
    supersede(matchId, match);
    await navigate(path + search, { replace: true, state });
  };
  const restart = (): Replayed => ({
    match: new Match(game, { options: withoutCarried(presentation, match, draft) }),
    account: t('The match has started again under the new rules.'),
    whole: true,
  });
  const goOn = (): Replayed => {
    const carried = presentation.carryOver?.(match.view(0));
    if (!carried) return replayUnder(match, draft);
    const untuned = Object.entries(carried).filter(
      ([key]) => !pending.some(({ path }) => path === key),
    );
    const options = changeRules(game, draft, Object.fromEntries(untuned));
    const next = new Match(game, { options, seed: match.seed });
    return { match: next, account: t('Play goes on from here under the new rules.'), whole: true };
  };
  const load = ({ options, bots }: Tuned) => {
    setDraft(options);
    // A preset says how bots play, not who sits where: a person keeps their seat.
    const spare = bots.find((bot) => bot !== null);
    session.seats.forEach((occupant, seat) => {
      const bot = bots.at(seat) ?? spare;
      if (occupant && bot) session.setOccupant(seat, bot);
    });
  };

  return (
    <aside className="tuning-panel" aria-label={t('Tuning')}>
      <header>
        <Choice
          label={t('Tuning')}
          value={tab}
          choices={TABS.map((name) => [name, t(capitalise(name))] as const)}
          onChange={show}
        />
        <Button
          look="quiet"
          icon="close"
          label={t('Close tuning')}
          onPress={() => show(undefined)}
        />
      </header>
      <div className="tuning-body">
        {tab === 'bots' && (
          <SeatsTab {...{ presentation, session, showsThoughts, setShowsThoughts }} />
        )}
        {tab === 'rules' && (
          <RulesEditor presentation={presentation} options={draft} onChange={setDraft} />
        )}
        {tab === 'presets' && (
          <>
            <PresetShelf
              game={game}
              current={{ options: draft, bots: session.seats }}
              onUse={load}
            />
            <p className="muted">
              {rich('To have bots play a preset hundreds of times, load it in the {link}.', {
                link: <Link to={`/lab/${game.id}`}>{t('Lab')}</Link>,
              })}
            </p>
          </>
        )}
      </div>
      <div className="tuning-status" role="status">
        {sameData(draft, match.options) ? (
          arrival && <Account arrival={arrival} search={search} />
        ) : (
          <>
            <p>
              {t('Not yet in play: {pending}.', {
                pending: changesText(pending, 2) || t('other rules'),
              })}
            </p>
            <div className="buttons">
              {hasMoves && (
                <Button
                  look="primary"
                  label={presentation.carryOver ? undefined : t('Replay the moves')}
                  onPress={() => void adopt(goOn).catch(notifyError)}
                >
                  {presentation.carryOver ? t('Go on') : t('Replay', { context: 'moves' })}
                </Button>
              )}
              <Button
                look={hasMoves ? 'plain' : 'primary'}
                onPress={() => void adopt(restart).catch(notifyError)}
              >
                {t('Restart')}
              </Button>
              <Button look="quiet" onPress={() => setDraft(match.options)}>
                {t('Discard')}
              </Button>
            </div>
          </>
        )}
      </div>
    </aside>
  );
}

function Account({ arrival, search }: { readonly arrival: Arrival; readonly search: string }) {
  return (
    <p className={arrival.whole ? undefined : 'problem'}>
      {arrival.account}{' '}
      {arrival.previous && (
        <Link to={`/match/${arrival.previous}${search}`}>
          {t('Go back to the match as it was')}
        </Link>
      )}
    </p>
  );
}
