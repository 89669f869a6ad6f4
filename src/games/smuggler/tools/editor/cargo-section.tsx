import { Button } from '../../../../ui/index.ts';
import { CARGO_LOOKS, cargoTypeOf, LIMITS, QUIRKS } from '../../rules/level.ts';
import { GLOSSARY } from '../../rules/mechanics.ts';
import { capital, cargoName } from '../../rules/wording.ts';
import { worldOf } from '../../rules/world.ts';
import { CreatureIcon, lookOf } from '../../view/art/creature.tsx';
import { Name, Picker, Problems, Section, Toggle, Toggles } from './controls.tsx';
import { addCargo, describeCargo, removeCargo, steadyTypes, type SectionProps } from './edits.ts';

export function CargoSection({ level, edit }: SectionProps) {
  const world = worldOf(level);
  return (
    <Section
      title="Cargo"
      adds="cargo"
      full={world.types.length >= LIMITS.cargoTypes}
      onAdd={() => edit(addCargo)}
    >
      {steadyTypes(world).map(([id, type]) => {
        const { name, illegal, quirks } = cargoTypeOf(level, id);
        const shown = cargoName(world, type);
        const describe = (changes: Parameters<typeof describeCargo>[2]) =>
          edit((draft) => describeCargo(draft, id, changes));
        return (
          <div key={id} className="smuggler-item" role="group" aria-label={capital(shown)}>
            <div className="smuggler-line">
              <CreatureIcon look={lookOf(world, type)} />
              <Name
                value={name}
                placeholder={id}
                onChange={(text) => describe({ name: text, plural: undefined })}
              />
              <Picker
                label="Look"
                value={lookOf(world, type)}
                all={CARGO_LOOKS}
                textOf={capital}
                onChange={(look) => describe({ look })}
              />
              <Toggle on={illegal} onChange={(on) => describe({ illegal: on })}>
                Illegal
              </Toggle>
              <Button
                look="quiet"
                icon="bin"
                label={`Remove ${shown}`}
                onPress={() => edit((draft) => removeCargo(draft, id))}
              />
            </div>
            <details className="fold">
              <summary>
                Quirks: {quirks.map((quirk) => GLOSSARY[quirk].title).join(', ') || 'none'}
              </summary>
              <Toggles
                label="Quirks"
                all={QUIRKS}
                chosen={quirks}
                onChange={(chosen) => describe({ quirks: chosen })}
              />
            </details>
          </div>
        );
      })}
    </Section>
  );
}

const VERBS = { present: 'eats', outnumbers: 'must not outnumber' };

export function ConflictSection({ level, edit, problems }: SectionProps) {
  const world = worldOf(level);
  const { types } = world;
  const cargo = {
    all: steadyTypes(world).map(([id]) => id),
    textOf: (id: string) => cargoName(world, types.indexOf(id)),
  };
  const add = () =>
    edit((draft) =>
      draft.conflicts.push({ threat: types[0], victim: types[types.length - 1], when: 'present' }),
    );
  return (
    <Section
      title="Conflicts"
      adds="conflict"
      full={types.length < 2 || level.conflicts.length >= LIMITS.conflicts}
      onAdd={add}
    >
      {level.conflicts.map((conflict, index) => {
        const change = (changes: Partial<typeof conflict>) =>
          edit((draft) => Object.assign(draft.conflicts[index], changes));
        return (
          <div
            key={index}
            className="smuggler-line"
            role="group"
            aria-label={`Conflict ${index + 1}`}
          >
            <Picker
              label="Threat"
              {...cargo}
              value={conflict.threat}
              onChange={(threat) => change({ threat })}
            />
            <Picker
              label="When"
              all={['present', 'outnumbers']}
              textOf={(when) => VERBS[when]}
              value={conflict.when}
              onChange={(when) => change({ when })}
            />
            <Picker
              label="Victim"
              {...cargo}
              value={conflict.victim}
              onChange={(victim) => change({ victim })}
            />
            <Button
              look="quiet"
              icon="bin"
              label={`Remove conflict ${index + 1}`}
              onPress={() => edit((draft) => draft.conflicts.splice(index, 1))}
            />
            <Problems all={problems} at={`conflicts.${index}`} />
          </div>
        );
      })}
    </Section>
  );
}
