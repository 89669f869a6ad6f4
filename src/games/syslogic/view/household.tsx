import { useEffect, useRef, useState } from 'react';
import {
  Button,
  LanguageChoice,
  notifyError,
  useArcade,
  useListing,
  useStep,
  type ViewProps,
} from '../../../ui/index.ts';
import { ENTITIES } from '../content/entities.ts';
import { TUTORIALS } from '../content/tutorials.ts';
import { WORDS } from '../content/words.ts';
import { settingOf, type Options } from '../rules/game.ts';
import type { Circuits } from '../rules/grid/circuit.ts';
import type { Move } from '../rules/move.ts';
import type { View } from '../rules/state.ts';
import { Bench } from './bench/bench.tsx';
import { lessons } from './campaign.ts';
import { Coach, useStage } from './coach.tsx';
import { Home } from './home.tsx';
import { circuitsOf, keepCircuits } from './homes.ts';
import { useWording } from './language.ts';
import { Attempt, QuestCard } from './quest-card.tsx';
import { SandboxCard } from './sandbox-card.tsx';
import { playEvents } from './sounds.ts';
import { Transport, useTransport } from './transport.tsx';
import { Triumph } from './triumph.tsx';

type Props = ViewProps<Move, View, Options, string>;

/** Sounds each new scene, and keeps its circuits and lessons for the campaign's next match. */
function useConsequences(props: Props, isLive: boolean): void {
  const { frame, options, events, step, paused } = props;
  const { view } = frame;
  const { say } = useWording();
  const { origin } = useArcade();
  const built = useRef<Circuits>(undefined);
  useStep(step, () => {
    playEvents(events);
    if (!isLive || origin?.kind !== 'campaign') return;
    const [before, after] = [built.current, circuitsOf(view)];
    built.current = after;
    // While it is paused, a change is another tab's, which has stored it.
    if (!before || paused) return;
    keepCircuits(options.sandbox ? 'sandbox' : 'quests', before, after).then(
      (isKept) => isKept || notifyError(say(WORDS.rebuilt)),
      notifyError,
    );
  });
  const learned = isLive ? view.learned.join() : '';
  useEffect(() => {
    for (const id of learned.split(',').filter(Boolean)) lessons.put(id, true).catch(notifyError);
  }, [learned]);
}

export function Household(props: Props) {
  const { frame, options, paused, stopwatch, players } = props;
  const { view, outcome } = frame;
  const { quest, unlocked } = settingOf(options);
  const { say } = useWording();
  const { address, origin } = useArcade();
  const isLive = stopwatch !== undefined && !players[0].bot;
  const isRunning = isLive && !paused && !outcome;
  const play = (move: Move) => void (outcome || props.play(move));
  const { speed, setSpeed } = useTransport(
    isRunning,
    (ticks) => document.hidden || play({ kind: 'run', ticks }),
  );
  const [closeUp, setCloseUp] = useState(true);
  const [known] = useListing(lessons);
  useConsequences(props, isLive);
  const learned = [...(known?.records.map(({ key }) => key) ?? []), ...view.learned];
  const tutorial = TUTORIALS.find(
    ({ id, spots }) => !learned.includes(id) && (quest || !spots.includes('try')),
  );
  const coaching = isRunning && known && view.trial?.status !== 'running' ? tutorial : undefined;
  const stage = useStage(coaching);
  const attempt = () => {
    play({ kind: 'try' });
    if (speed === 0) setSpeed(1);
  };

  return (
    <div className="sl-household">
      {quest ? <QuestCard {...{ quest, view }} /> : <SandboxCard {...{ view, play }} />}
      <div className="sl-watch">
        <div className="sl-window">
          <Home
            {...{ view, closeUp }}
            unlocked={unlocked.entities}
            wanted={quest?.entity}
            open={(entity) => play({ kind: 'open', entity })}
          />
          <div className="sl-coach-words" role="status">
            {coaching && stage > 0 && <p>{say(coaching.text)}</p>}
          </div>
        </div>
        {quest && isLive && !outcome && <Attempt {...{ quest, view, attempt }} />}
        <div className="sl-row sl-controls">
          {isLive && <Transport {...{ speed, setSpeed, play }} />}
        </div>
      </div>
      <div className="sl-row sl-ways">
        {view.open && (
          <Button look="quiet" onPress={() => setCloseUp(!closeUp)}>
            {say(closeUp ? WORDS.zoomOut : WORDS.zoomIn)}
          </Button>
        )}
        <a className="button quiet" href={address(origin?.page ?? 'quests', origin?.query)}>
          {say(origin?.kind === 'editor' ? WORDS.toEditor : WORDS.quests)}
        </a>
        <LanguageChoice />
      </div>
      {outcome && quest ? (
        <Triumph {...{ quest, isLive }} />
      ) : (
        <Bench
          {...{ view, unlocked, play }}
          wanted={quest?.entity}
          invitation={
            quest ? say(WORDS.lostLogic, { name: ENTITIES[quest.entity].name }) : say(WORDS.pickAny)
          }
        />
      )}
      {coaching && (
        <Coach
          key={coaching.id}
          spots={coaching.spots}
          helps={stage === coaching.timeouts.length}
        />
      )}
    </div>
  );
}
