import { LanguageChoice, useVisitor } from '../../../ui/index.ts';
import { TOOL_WORDS } from '../content/tool-words.ts';
import type { Move } from '../rules/move.ts';
import { EVERYTHING } from '../rules/quests/campaign.ts';
import { Bench } from '../view/bench/bench.tsx';
import { useWording } from '../view/language.ts';
import { Transport } from '../view/transport.tsx';

import { Figures } from './exhibition/figures.tsx';
import { useScene } from './exhibition/use-scene.ts';
import './tools.css';

export default function GridPage() {
  const { say } = useWording();
  const { scene, send } = useScene();
  const { visit = -1, language } = typeof scene === 'string' ? {} : scene;
  useVisitor(visit, language);
  const touch = () => send({ kind: 'touch' });
  const play = (move: Move) => send({ kind: 'move', move });
  if (typeof scene === 'string')
    return (
      <div className="sl-waiting" role="alert">
        <h1>{say(scene === 'gone' ? TOOL_WORDS.goneWorld : TOOL_WORDS.noWorld)}</h1>
      </div>
    );
  return (
    <div className="sl-kiosk sl-kiosk-grid" onPointerDown={touch} onKeyDown={touch}>
      <Bench
        key={visit}
        view={scene.view}
        unlocked={EVERYTHING}
        invitation={say(TOOL_WORDS.invitation)}
        play={play}
      />
      <footer className="sl-row">
        <Transport
          speed={scene.speed}
          setSpeed={(speed) => send({ kind: 'speed', speed })}
          play={play}
        />
        <Figures {...{ visit, play, touch }} />
        <LanguageChoice onChoose={(language) => send({ kind: 'language', language })} />
      </footer>
    </div>
  );
}
