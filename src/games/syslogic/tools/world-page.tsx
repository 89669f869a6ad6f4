import { useEffect, useEffectEvent, useState } from 'react';
import { useArcade, useVisitor } from '../../../ui/index.ts';
import { ENTITIES, ENTITY_IDS } from '../content/entities.ts';
import { TOOL_WORDS } from '../content/tool-words.ts';
import type { Move } from '../rules/move.ts';
import { Home } from '../view/home.tsx';
import { useWording } from '../view/language.ts';
import { playEvents } from '../view/sounds.ts';
import { useTransport } from '../view/transport.tsx';
import { IDLE_SECONDS, useChannel, type Scene } from './exhibition/channel.ts';
import { Exhibit } from './exhibition/exhibit.ts';
import { Figures } from './exhibition/figures.tsx';
import './tools.css';

export default function WorldPage() {
  const { say } = useWording();
  const { query } = useArcade();
  const idle = Math.min(
    IDLE_SECONDS.max,
    Math.max(IDLE_SECONDS.min, Number(query.idle) || IDLE_SECONDS.initial),
  );
  const [exhibit] = useState(() => new Exhibit());
  const [view, setView] = useState(() => exhibit.view);
  const [touches, setTouches] = useState(0);
  const [visit, setVisit] = useState(0);
  const [language, setLanguage] = useState<string>();
  useVisitor(visit, language);
  // Two homes would talk over each other, so the newer window takes over.
  const [isReplaced, setIsReplaced] = useState(false);

  const run = (move: Move) => {
    playEvents(exhibit.play(move));
    setView(exhibit.view);
  };
  const touch = () => setTouches((count) => count + 1);
  const play = (move: Move) => {
    touch();
    run(move);
  };
  const { speed, setSpeed } = useTransport(!isReplaced, (ticks) => run({ kind: 'run', ticks }));
  const scene: Scene = { kind: 'scene', view, speed, visit, language };
  const send = useChannel((message, answer) => {
    if (isReplaced || message.kind === 'scene') return;
    if (message.kind === 'ping') return answer(scene);
    touch();
    if (message.kind === 'language') setLanguage(message.language);
    if (message.kind === 'claim') setIsReplaced(true);
    if (message.kind === 'move') run(message.move);
    if (message.kind === 'speed') setSpeed(message.speed);
  }, 'claim');

  const publish = useEffectEvent(() => isReplaced || send(scene));
  useEffect(() => void publish(), [view, speed, visit, language]);
  const startOver = useEffectEvent(() => {
    // A home that nobody has touched lives on, but its messages go too.
    setVisit(visit + 1);
    if (touches === 0) return;
    setTouches(0);
    setLanguage(undefined);
    exhibit.startOver();
    setView(exhibit.view);
    setSpeed(1);
  });
  useEffect(() => {
    const timer = setTimeout(() => startOver(), idle * 1000);
    return () => clearTimeout(timer);
  }, [touches, visit, idle]);

  if (isReplaced) return <h1 className="sl-waiting">{say(TOOL_WORDS.otherWorld)}</h1>;
  return (
    <div className="sl-kiosk sl-kiosk-world">
      <Home
        view={view}
        unlocked={ENTITY_IDS}
        closeUp={false}
        open={(entity) => play({ kind: 'open', entity })}
      />
      <footer className="sl-row">
        <h1>
          {view.open
            ? `${ENTITIES[view.open].name} · ${say(ENTITIES[view.open].kind)}`
            : say(TOOL_WORDS.invitation)}
        </h1>
        <Figures {...{ visit, play, touch }} />
      </footer>
    </div>
  );
}
