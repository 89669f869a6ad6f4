import { NEAR_PAR } from '../rules/campaign.ts';
import type { Options } from '../rules/game.ts';
import { GLOSSARY, mechanicsOf } from '../rules/mechanics.ts';
import { worldOf } from '../rules/world.ts';
import { HouseRules } from './house-rules.tsx';

export function RulesText({ options: { level } }: { readonly options: Options }) {
  return (
    <>
      <p>
        Get the cargo to the goal in a ship that is too small. Pick a load, pick where to fly, and
        repeat. When every slot at the goal is full, lift off to win.
      </p>
      <p>
        The ship keeps the peace in its hold and where it stands, unless the level says otherwise.
        Everywhere else, cargo does what comes naturally. The first mishap stops play, but any
        landing in the itinerary takes you back.
      </p>
      <h3>{level.name}</h3>
      {level.story?.brief && <p className="muted">{level.story.brief}</p>}
      <HouseRules world={worldOf(level)} />
      <ul>
        {mechanicsOf(level).map((mechanic) => (
          <li key={mechanic}>
            <strong>{GLOSSARY[mechanic].title}.</strong> {GLOSSARY[mechanic].text}
          </li>
        ))}
      </ul>
      <h3>Help and stars</h3>
      <p>
        Select a zone to see what would go wrong there. A hint gives the next flight, or says that
        the level can no longer be won. Par earns three stars, up to {NEAR_PAR} flights more earn
        two, and any delivery earns one. Hints and rewinds are free.
      </p>
    </>
  );
}
