import { Button, Choice } from '../../../../ui/index.ts';
import { EFFECTS, entryOf, LIMITS, ZONE_LOOKS, type Zone } from '../../rules/level.ts';
import { capital, cargoName, zoneName } from '../../rules/wording.ts';
import { sum, worldOf, type World } from '../../rules/world.ts';
import { CreatureIcon, lookOf } from '../../view/art/creature.tsx';
import { zoneLookOf } from '../../view/art/planet.tsx';
import { Counter, Name, Picker, Problems, Section, Toggle, Toggles } from './controls.tsx';
import { addZone, removeZone, steadyTypes, toggleRoute, type SectionProps } from './edits.ts';

interface CountsProps {
  readonly world: World;
  readonly label: string;
  readonly counts: Readonly<Record<string, number>>;
  readonly onChange: (counts: Record<string, number>) => void;
}

function Counts({ world, label, counts, onChange }: CountsProps) {
  return (
    <div className="smuggler-line">
      {steadyTypes(world).map(([id, type]) => (
        <Counter
          key={id}
          label={`${capital(cargoName(world, type))} ${label}`}
          value={entryOf(counts, id) ?? 0}
          onChange={(count) => onChange({ ...counts, [id]: count })}
        >
          <CreatureIcon look={lookOf(world, type)} />
        </Counter>
      ))}
    </div>
  );
}

function ZoneForm(props: SectionProps & { readonly world: World; readonly index: number }) {
  const { level, edit, problems, world, index } = props;
  const { id, name, cargo, slots, effects } = level.zones[index];
  const shown = zoneName(world, index);
  const change = (changes: Partial<Zone>) =>
    edit((draft) => Object.assign(draft.zones[index], changes));
  const slotKinds = {
    undefined,
    number: Math.min(LIMITS.count, sum(world.totals)),
    object: Object.fromEntries(
      world.types.map((type, place) => [type, Math.min(LIMITS.count, world.totals[place])]),
    ),
  };
  const kind = slots === undefined ? 'undefined' : typeof slots === 'number' ? 'number' : 'object';
  return (
    <div className="smuggler-item" role="group" aria-label={shown}>
      <div className="smuggler-line">
        <Name value={name} placeholder={capital(id)} onChange={(text) => change({ name: text })} />
        <Picker
          label="Look"
          value={zoneLookOf(level, index)}
          all={ZONE_LOOKS}
          textOf={capital}
          onChange={(look) => change({ look })}
        />
        <Toggle on={level.ship.at === id} onChange={() => edit((draft) => (draft.ship.at = id))}>
          Start
        </Toggle>
        <Toggle on={level.goal === id} onChange={() => edit((draft) => (draft.goal = id))}>
          Goal
        </Toggle>
        <Button
          look="quiet"
          icon="bin"
          label={`Remove ${shown}`}
          disabled={level.zones.length <= 2}
          onPress={() => edit((draft) => removeZone(draft, id))}
        />
      </div>
      <Counts
        world={world}
        label={`at ${shown}`}
        counts={cargo}
        onChange={(counts) => change({ cargo: counts })}
      />
      <details className="fold">
        <summary>Routes, slots and effects</summary>
        <div className="smuggler-line">
          {level.zones.map(
            (other, place) =>
              other.id !== id && (
                <Toggle
                  key={other.id}
                  on={world.places[index].neighbours.includes(place)}
                  onChange={() => edit((draft) => toggleRoute(draft, id, other.id))}
                >
                  Route to {zoneName(world, place)}
                </Toggle>
              ),
          )}
        </div>
        <Choice<typeof kind>
          label="Slots"
          value={kind}
          choices={[
            ['undefined', 'Slots for all'],
            ['number', 'So many'],
            ['object', 'By type'],
          ]}
          onChange={(chosen) => change({ slots: slotKinds[chosen] })}
        />
        {typeof slots === 'number' && (
          <Counter label="Slots" value={slots} onChange={(count) => change({ slots: count })} />
        )}
        {typeof slots === 'object' && (
          <Counts
            world={world}
            label={`slots at ${shown}`}
            counts={slots}
            onChange={(counts) => change({ slots: counts })}
          />
        )}
        <Toggles
          label="Effects"
          all={EFFECTS}
          chosen={effects}
          onChange={(chosen) => change({ effects: chosen })}
        />
      </details>
      <Problems all={problems} at={`zones.${index}`} />
    </div>
  );
}

export function ZoneSection(props: SectionProps) {
  const { level, edit } = props;
  const world = worldOf(level);
  return (
    <Section
      title="Zones"
      adds="zone"
      full={level.zones.length >= LIMITS.zones}
      onAdd={() => edit(addZone)}
    >
      {level.zones.map(({ id }, index) => (
        <ZoneForm key={id} {...props} {...{ world, index }} />
      ))}
    </Section>
  );
}
