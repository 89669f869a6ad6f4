import { useState } from 'react';
import { TOOL_WORDS } from '../content/tool-words.ts';
import type { Move } from '../rules/move.ts';
import { EVERYTHING } from '../rules/quests/campaign.ts';
import { Bench } from '../view/bench/bench.tsx';
import { LanguageChoice, useWording } from '../view/language.tsx';
import { Transport } from '../view/transport.tsx';
import { useChannel, type Message } from './exhibition/channel.ts';
import { Figures } from './exhibition/figures.tsx';
import './tools.css';

export default function GridPage() {
  const { say, language } = useWording();
  const [scene, setScene] = useState<Message & { kind: 'scene' }>();
  const send = useChannel((message) => message.kind === 'scene' && setScene(message), 'hello');
  const play = (move: Move) => send({ kind: 'move', move });
  if (!scene)
    return (
      <h1 className="sl-waiting" lang={language}>
        {say(TOOL_WORDS.noWorld)}
      </h1>
    );
  return (
    <div
      className="sl-kiosk sl-kiosk-grid"
      lang={language}
      onPointerDown={() => send({ kind: 'touch' })}
    >
      <Bench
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
        <Figures play={play} />
        <LanguageChoice />
      </footer>
    </div>
  );
}
