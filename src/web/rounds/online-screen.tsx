import { useEffect, useMemo } from 'react';
import type { MatchScreenProps } from '../match/match-screen.tsx';
import type { Visit } from '../online/visit.ts';
import { Witness, type Whereabouts } from '../playtests/witness.ts';
import { onlineId, type Joined } from './memberships.ts';
import { RoundScreen } from './round-screen.tsx';

interface OnlineRoundScreenProps extends MatchScreenProps {
  readonly round: Joined;
  readonly visit: Visit;
}

/** A tester's seat at an online table. */
export function OnlineRoundScreen({ visit, ...props }: OnlineRoundScreenProps) {
  const { session } = props;
  const playtestId = onlineId(visit.id);
  const [witness, place] = useMemo(() => {
    const frame = () => session.state.get().scene.frame;
    const where: Whereabouts = {
      now: () => ({ move: frame().history.length }),
      beforeOwnMove: () =>
        Math.max(
          0,
          frame().history.findLastIndex(({ seat }) => seat === frame().viewer),
        ),
    };
    return [new Witness(playtestId, session, where), where] as const;
  }, [playtestId, session]);
  useEffect(() => {
    let last = visit.news.get()?.known;
    return visit.news.subscribe(() => {
      const before = last;
      last = visit.news.get()?.known;
      if (!before || !last || last.table.takeBacks <= before.table.takeBacks) return;
      // Against bots alone a take-back is granted at once, with no request to see.
      const { by = last.viewer } = before.table.takeBack ?? {};
      if (by === last.viewer) witness.moment('rewind', before.frame?.history.length);
    });
  }, [visit, witness]);
  return <RoundScreen {...props} {...{ playtestId, witness, place }} />;
}
