import { useState } from 'react';
import { Match, resolveOptions } from '../../../engine/index.ts';
import {
  Button,
  Choice,
  dailySeed,
  formatSeconds,
  LevelList,
  useArcade,
  useListing,
} from '../../../ui/index.ts';
import type { MatchRequest } from '../../../ui/index.ts';
import { exitGate } from '../rules/game.ts';
import { STATIONS } from '../rules/move.ts';
import { MazeMap } from './board/maze-map.tsx';
import { campaign, records, type Best } from './campaign.ts';
import { STATION_NAMES } from './wording.ts';

const ALONE = -1;
const TEAMS = [
  ...STATIONS.map((station, seat) => [seat, STATION_NAMES[station]] as const),
  [ALONE, 'All three, alone'] as const,
];

const challenges = (): (MatchRequest & { title: string; text: string })[] => [
  {
    title: 'Practice',
    text: 'Four containers. Learn a station in a minute.',
    changes: { width: 2, height: 2 },
  },
  { title: 'One gate', text: 'A new maze of 8×8 containers.' },
  { title: 'Daily gate', text: 'The same maze for everyone today.', seed: dailySeed() },
  {
    title: 'The run',
    text: 'Seven gates from 2×2 to 8×8, with live containers and orders of arrival.',
    changes: { mode: 'run' },
  },
];

const describeBest = ({ presses, par }: Best) => `${presses} moves, par ${par}`;

/** A maze of the challenge's kind. It is never the one that will be played. */
function Glimpse({ changes, seed = 'glimpse' }: MatchRequest) {
  const [{ options, gate }] = useState(() => {
    const options = resolveOptions(exitGate, changes);
    const { gates } = new Match(exitGate, { options, seed: `not ${seed}` }).copyState();
    return { options, gate: gates[Math.floor(gates.length * 0.6)] };
  });
  const board = { maze: gate.maze, starts: gate.starts, pieces: gate.starts, arrivals: [] };
  return <MazeMap {...{ board, options }} goals={[]} hazards={gate.answer.hazards} />;
}

export default function GatesPage() {
  const { start, host } = useArcade();
  const [mine, setMine] = useState(0);
  const [listing] = useListing(records);
  const withTeam = (request: MatchRequest): MatchRequest =>
    mine === ALONE
      ? { ...request, changes: { ...request.changes, players: 1 } }
      : { ...request, seats: STATIONS.map((_, seat) => (seat === mine ? null : 'normal')) };
  return (
    <div className="eg-gates">
      <section className="panel row" aria-label="Your station">
        <p>With bot teammates, you start at</p>
        <Choice label="Your station" value={mine} choices={TEAMS} onChange={setMine} />
      </section>
      <ul className="eg-challenges">
        {challenges().map(({ title, text, ...request }) => (
          <li key={title} className="panel">
            <Glimpse {...request} />
            <h2>{title}</h2>
            <p>{text}</p>
            <div className="buttons">
              <Button
                look="primary"
                icon="play"
                label={`Play: ${title}`}
                onPress={() => start(withTeam(request))}
              >
                Play
              </Button>
              <Button icon="link" label={`With friends: ${title}`} onPress={() => host(request)}>
                With friends
              </Button>
            </div>
          </li>
        ))}
      </ul>
      <section className="panel eg-ladder" aria-label="Gate by gate">
        <h2>Gate by gate</h2>
        <p className="muted">The run’s gates, one match each. You start at Board, with two bots.</p>
        <LevelList campaign={campaign} describe={describeBest} />
      </section>
      <section className="panel" aria-label="Best results">
        <h2>Best results</h2>
        {listing?.records.length === 0 && <p className="muted">Open a gate, and it shows here.</p>}
        <dl className="eg-records">
          {listing?.records.map(({ key, value }) => (
            <div key={key}>
              <dt>{key}</dt>
              <dd>{describeBest(value)}</dd>
              <dd>{formatSeconds(value.seconds)}</dd>
            </div>
          ))}
        </dl>
      </section>
    </div>
  );
}
