import { cargoTypeOf } from '../rules/level.ts';
import { GLOSSARY } from '../rules/mechanics.ts';
import { capital, cargoName, listCargo, zoneName } from '../rules/wording.ts';
import type { World } from '../rules/world.ts';
import { BosunIcon } from './art/bosun.tsx';
import { CreatureIcon, lookOf } from './art/creature.tsx';

const lower = (text: string) => text.charAt(0).toLowerCase() + text.slice(1, -1);

/** Who eats whom, and all else that is special to a level. */
export function HouseRules({ world }: { readonly world: World }) {
  const { level, conflicts, types, places, goal } = world;
  const { guards, minLoad, effects } = level.ship;
  const order = places[goal].slotsByType;
  const shipNotes = [
    ...(guards ? [] : ['The ship does not guard']),
    ...(minLoad > 0 ? [`At least ${minLoad} aboard`] : []),
    ...effects.map((effect) => `Hold: ${lower(GLOSSARY[effect].text)}`),
    ...(order ? [`${zoneName(world, goal)} wants ${listCargo(world, order)}`] : []),
  ];
  return (
    <ul className="smuggler-rules" aria-label="This level's rules">
      {conflicts.map(({ threat, victim, outnumbers }, index) => (
        <li key={index}>
          <CreatureIcon look={lookOf(world, threat)} mood="hungry" />
          <span>
            {capital(cargoName(world, threat, outnumbers ? 2 : 1))}{' '}
            <b>{outnumbers ? 'must not outnumber' : 'eats'}</b>{' '}
            {cargoName(world, victim, outnumbers ? 2 : 1)}
          </span>
          <CreatureIcon look={lookOf(world, victim)} mood="scared" />
        </li>
      ))}
      {types.map((id, type) => {
        const { illegal, quirks } = cargoTypeOf(level, id);
        const notes = [
          ...(illegal ? ['illegal'] : []),
          ...quirks.map((quirk) => lower(GLOSSARY[quirk].text)),
        ];
        return (
          notes.length > 0 && (
            <li key={id}>
              <CreatureIcon look={lookOf(world, type)} />
              <span>
                {capital(cargoName(world, type))}: <b>{notes.join(', ')}</b>
              </span>
            </li>
          )
        );
      })}
      {shipNotes.map((note) => (
        <li key={note}>
          <BosunIcon mood={guards ? 'calm' : 'asleep'} />
          <span>{note}</span>
        </li>
      ))}
    </ul>
  );
}
