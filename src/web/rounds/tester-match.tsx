import { useEffect, useMemo } from 'react';
import { Link, useNavigate } from 'react-router';
import { Button, type Presentation } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { notify, notifyError } from '../../ui/notices.tsx';
import { useSignal } from '../../ui/signal.ts';
import { readPlaytest } from '../playtests/log.ts';
import { supersede } from '../playtests/recorder.ts';
import { codeOf, errorOf, noteError, Witness, type Whereabouts } from '../playtests/witness.ts';
import { withLastWords } from '../session/autosave.ts';
import { Table } from '../session/table.ts';
import { loadMatch, matchCopy } from '../storage/saved-matches.ts';
import { levelsFor } from './levels.ts';
import type { Joined } from './memberships.ts';
import { RoundScreen } from './round-screen.tsx';
import { startTest } from './taking-part.ts';
import { useTask } from '../use-task.ts';

/** A tester's match against bots. If it can't go on, that is told, and there is none. */
export async function openTest(id: string, presentation: Presentation) {
  const { game } = presentation;
  const entry = await readPlaytest(id);
  if (entry?.round?.code !== codeOf(game.id)) {
    supersede(id);
    notify(t('The rules have changed since that match, so please start a new one.'));
    return undefined;
  }
  try {
    const copy = matchCopy(id);
    const saved = withLastWords(id, await loadMatch(copy));
    try {
      return {
        table: new Table(id, presentation, copy, { ...saved, origin: { kind: 'free' } }),
        level: entry.level,
      };
    } catch (error) {
      await noteError(id, errorOf(error, { move: entry.length ?? 0 }));
      throw error;
    }
  } catch (error) {
    notifyError(error);
    return undefined;
  }
}

interface TesterMatchProps {
  readonly round: Joined;
  readonly table: Table;
  readonly level: string | undefined;
}

export function TesterMatch({ round, table, level }: TesterMatchProps) {
  const { id, presentation } = table;
  const { session, origin, elsewhere } = useSignal(table.state);
  const { outcome } = useSignal(session.state).scene.frame;
  const navigate = useNavigate();
  const { run } = useTask();
  const [witness, place] = useMemo(() => {
    const { match } = session;
    const where: Whereabouts = {
      // Nothing is undone in real time, where a line would be thousands of ticks.
      now: () => ({ move: match.position, line: match.rules.tickRate ? undefined : match.turns }),
      beforeOwnMove: () =>
        Math.max(
          0,
          match.log.findLastIndex(({ seat }, at) => seat === 0 && at < match.position),
        ),
    };
    return [new Witness(id, session, where), where] as const;
  }, [id, session]);
  useEffect(() => {
    session.start();
    return () => session.stop();
  }, [session]);
  useEffect(() => table.attend(), [table]);
  const play = (wanted: string | undefined) => () =>
    run(() => startTest(presentation.game, round, wanted).then(navigate, notifyError));
  const { levels, inOrder } = levelsFor(presentation, round.member);
  const isWon = (outcome?.scores[0] ?? 0) > 0;
  const next =
    inOrder && isWon ? levels.at(levels.findIndex((one) => one.id === level) + 1) : undefined;
  const again = (
    <Button
      look={inOrder && !isWon && outcome ? 'primary' : undefined}
      icon="again"
      onPress={play(level)}
    >
      {t('Start again')}
    </Button>
  );
  const onward = next && (
    <Button look="primary" icon="play" onPress={play(next.id)}>
      {t('Next: {title}', { title: t(next.title) })}
    </Button>
  );
  return (
    <RoundScreen
      {...{ round, witness, place, presentation, session, origin }}
      playtestId={id}
      takeOver={elsewhere ? () => table.takeOver() : undefined}
      onward={inOrder && !isWon ? again : onward}
      menu={again}
      ending={
        !session.match.rules.tickRate && (
          <Link className="button" to={`/review/${id}`}>
            {t('Review', { context: 'match' })}
          </Link>
        )
      }
    />
  );
}
