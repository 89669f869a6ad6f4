import { useEffect } from 'react';
import { announce, Button, useArcade, useCampaign } from '../../../ui/index.ts';
import { ENTITIES, ENTITY_IDS } from '../content/entities.ts';
import { WORDS } from '../content/words.ts';
import type { Quest, Unlocks } from '../rules/quests/quest.ts';
import { MODULE_TYPES, MODULES } from '../rules/tiles.ts';
import { Block } from './art/glyph.tsx';
import { Portrait } from './art/machines.tsx';
import { campaign, questOf } from './campaign.ts';
import { useWording } from './language.ts';

const CONFETTI = ['#f6c445', '#f28b82', '#8fd0c6', '#c7a4e8', '#9db8f0', '#b5d67f'];

const focusFirst = (row: HTMLElement | null) => row?.querySelector<HTMLElement>('.button')?.focus();

function Rewards({ rewards: { entities, modules, tiles } }: { readonly rewards: Unlocks }) {
  const { say } = useWording();
  const fixtures = ENTITY_IDS.flatMap((id) => ENTITIES[id].fixtures).filter(({ lock = '' }) =>
    tiles.includes(lock),
  );
  const types = [
    ...MODULE_TYPES.filter((type) => modules.includes(type)),
    ...fixtures.map(({ type }) => type),
  ];
  if (entities.length + types.length === 0) return null;
  return (
    <>
      <h3>{say(WORDS.unlocked)}</h3>
      <ul className="sl-rewards">
        {entities.map((id) => (
          <li key={id}>
            <Portrait id={id} mood="awake" />
            {ENTITIES[id].name}
          </li>
        ))}
        {types.map((type, index) => (
          <li key={index}>
            <Block type={type} />
            {say(MODULES[type].name)}
          </li>
        ))}
      </ul>
    </>
  );
}

/** A won quest. `isLive` is false in a replay, which leads nowhere. */
export function Triumph({ quest, isLive }: { readonly quest: Quest; readonly isLive: boolean }) {
  const { say } = useWording();
  const { address, origin } = useArcade();
  const journey = useCampaign(campaign);
  const counts = journey?.current !== undefined;
  const next = questOf(journey?.next?.id);
  const isLast = counts && !next;
  const headline = isLast
    ? say(WORDS.allWon)
    : say(WORDS.won, { name: ENTITIES[quest.entity].name });
  useEffect(() => announce(headline), [headline]);
  return (
    <section className="sl-bench sl-triumph">
      {[...CONFETTI, ...CONFETTI, ...CONFETTI].map((background, index) => (
        <i
          key={index}
          style={{
            background,
            left: `${3 + index * 5.4}%`,
            animationDelay: `${(index * 37) % 11}00ms`,
          }}
        />
      ))}
      <div className="sl-stars">
        {(isLast ? ENTITY_IDS : [quest.entity]).map((id) => (
          <Portrait
            key={id}
            id={id}
            mood="happy"
            effort={{ light: 1, heater: 1, fan: 1, suction: 1 }}
          />
        ))}
      </div>
      <h2>{headline}</h2>
      {isLast && <p>{say(WORDS.allWonStory)}</p>}
      <Rewards rewards={quest.rewards} />
      {isLive && journey && (
        <div className="sl-row" ref={focusFirst}>
          {counts && (
            <Button look="primary" onPress={() => journey.play()}>
              {next ? say(WORDS.next, { title: say(next.title) }) : say(WORDS.sandbox)}
            </Button>
          )}
          <a className="button" href={address(origin?.page ?? 'quests', origin?.query)}>
            {say(origin?.kind === 'editor' ? WORDS.toEditor : WORDS.quests)}
          </a>
        </div>
      )}
    </section>
  );
}
