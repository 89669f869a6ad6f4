import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { cardOf } from '../../catalogue/arcade.ts';
import { ABANDONED } from '../../lab/playtests/playtest.ts';
import { Select } from '../../ui/controls/select.tsx';
import { Stacked } from '../../ui/controls/text-field.tsx';
import { Button, useListing, type Presentation } from '../../ui/index.ts';
import { inWords } from '../../ui/language/messages.ts';
import { t } from '../../ui/language/words.ts';
import { lineup } from '../lineup.ts';
import { playtests } from '../playtests/log.ts';
import { codeOf } from '../playtests/witness.ts';
import { FlagHint } from './consent.tsx';
import { isWon, levelsFor } from './levels.ts';
import type { Joined } from './memberships.ts';
import { hostTest, startTest } from './taking-part.ts';
import { useTask } from '../use-task.ts';

/** The tester's own matches in a round, newest first. */
function useOwnMatches({ member }: Joined) {
  const [log] = useListing(playtests);
  return log?.records
    .filter(({ key }) => Object.hasOwn(member.matches, key))
    .map(({ value }) => value)
    .sort((a, b) => (b.date ?? '').localeCompare(a.date ?? ''));
}

/** Where a tester starts a match, or goes on with one. */
export function TesterHome({ round, presentation }: { round: Joined; presentation: Presentation }) {
  const { game } = presentation;
  const navigate = useNavigate();
  const { busy, problem, run } = useTask();
  const matches = useOwnMatches(round);
  const [picked, setPicked] = useState<string>();
  if (!matches) return null;
  const { levels, inOrder } = levelsFor(presentation, round.member);
  const next = levels.find(({ id }) => !matches.some((one) => one.level === id && isWon(one)));
  const level = (picked ?? (inOrder ? (next ?? levels[0]).id : '')) || undefined;
  const last = matches.at(0);
  const table = last?.round?.table;
  const goesOn =
    last?.reason === ABANDONED &&
    last.round?.code === codeOf(game.id) &&
    last.round.errors.length === 0;
  const unasked = last && !last.round?.answers && round.member.invitation.questions.length > 0;
  const start = (how: typeof startTest) => () =>
    run(async () => navigate(await how(game, round, level)));
  return (
    <section className="panel round-form">
      <FlagHint />
      {goesOn && (
        <Link
          className="button primary"
          to={table ? `/online/${table}` : `/test/${round.id}/${last.id}`}
        >
          {t('Go on with your match')}
        </Link>
      )}
      {levels.length > 0 && (
        <Stacked label={t('Level')}>
          <Select
            label={t('Level')}
            value={level ?? ''}
            options={[
              ...(inOrder ? [] : [{ value: '', text: t('The usual game') }]),
              ...levels.map(({ id, title }) => ({ value: id, text: t(title) })),
            ]}
            onChange={setPicked}
          />
        </Stacked>
      )}
      <Button
        look={goesOn ? undefined : 'primary'}
        icon="play"
        disabled={busy}
        onPress={start(startTest)}
      >
        {t('Start a match')}
      </Button>
      {cardOf(game.id).online && !lineup.local && (
        <Button icon="link" disabled={busy} onPress={start(hostTest)}>
          {t('Play online with others')}
        </Button>
      )}
      {unasked && (
        <Link className="button" to={`/test/${round.id}?ask=${last.id}`}>
          {t('Answer the questions')}
        </Link>
      )}
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </section>
  );
}

/** What has arrived, what waits, and what the server would not take. */
export function Deliveries({ round }: { readonly round: Joined }) {
  const all = (useOwnMatches(round) ?? []).map(({ id, round: feedback }) => {
    const { sent, refusal } = round.member.matches[id];
    return { waits: (feedback?.revision ?? 0) > sent, refusal };
  });
  const waiting = all.filter(({ waits }) => waits).length;
  const sent = all.filter(({ waits, refusal }) => !waits && !refusal).length;
  return (
    <div role="status">
      <p>{t('Matches sent: {sent}. Waiting in this browser: {waiting}.', { sent, waiting })}</p>
      {[...new Set(all.flatMap(({ refusal }) => refusal ?? []))].map((reason) => (
        <p key={reason} className="problem">
          {t('A match was not taken. {reason}', { reason: inWords(reason) })}
        </p>
      ))}
    </div>
  );
}
