import { Button } from '../../../../ui/index.ts';
import { joins, LIMITS, type Beam, type Level } from '../../rules/level.ts';
import { zoneName } from '../../rules/wording.ts';
import { worldOf } from '../../rules/world.ts';
import { Counter, Picker, Section, Toggle } from './controls.tsx';
import type { SectionProps } from './edits.ts';

type Target = Pick<Beam, 'zone' | 'route' | 'oneWay'> & { readonly text: string };

/** All that a beam could scan. */
function targetsOf(level: Level): Target[] {
  const world = worldOf(level);
  const name = (id: string) =>
    zoneName(
      world,
      level.zones.findIndex((zone) => zone.id === id),
    );
  return [
    ...level.routes.flatMap(({ from, to }) => [
      { route: { from, to }, oneWay: false, text: `Route ${name(from)}–${name(to)}` },
      { route: { from, to }, oneWay: true, text: `Only from ${name(from)} to ${name(to)}` },
      {
        route: { from: to, to: from },
        oneWay: true,
        text: `Only from ${name(to)} to ${name(from)}`,
      },
    ]),
    ...level.zones.map(({ id }) => ({ zone: id, oneWay: false, text: `Zone ${name(id)}` })),
  ];
}

function aimsAt({ zone, route, oneWay }: Beam, target: Target): boolean {
  if (!route || !target.route) return zone === target.zone;
  const sameWay = !oneWay || route.from === target.route.from;
  return oneWay === target.oneWay && sameWay && joins(target.route, route.from, route.to);
}

export function BeamSection({ level, edit }: SectionProps) {
  const targets = targetsOf(level);
  const aim = (index: number) => {
    const { zone, route, oneWay } = targets[index];
    return { zone, route, oneWay };
  };
  const add = () => edit((draft) => draft.beams.push({ ...aim(0), schedule: [true], cover: 1 }));
  return (
    <Section title="Beams" adds="beam" full={level.beams.length >= LIMITS.beams} onAdd={add}>
      {level.beams.map((beam, index) => {
        const { schedule, cover } = beam;
        const change = (changes: Partial<Beam>) =>
          edit((draft) => Object.assign(draft.beams[index], changes));
        return (
          <div key={index} className="smuggler-item" role="group" aria-label={`Beam ${index + 1}`}>
            <div className="smuggler-line">
              <Picker
                label="Scans"
                value={String(targets.findIndex((target) => aimsAt(beam, target)))}
                all={Object.keys(targets)}
                textOf={(key) => targets[Number(key)].text}
                onChange={(key) => change(aim(Number(key)))}
              />
              <Counter
                label="Cover"
                value={cover}
                min={1}
                max={LIMITS.cover}
                onChange={(count) => change({ cover: count })}
              />
              <Button
                look="quiet"
                icon="bin"
                label={`Remove beam ${index + 1}`}
                onPress={() => edit((draft) => draft.beams.splice(index, 1))}
              />
            </div>
            <div className="smuggler-line">
              <Counter
                label="Repeats after"
                value={schedule.length}
                min={1}
                max={LIMITS.schedule}
                onChange={(length) =>
                  change({
                    schedule: Array.from({ length }, (_, flight) => schedule.at(flight) ?? false),
                  })
                }
              />
              {schedule.map((on, flight) => (
                <Toggle
                  key={flight}
                  on={on}
                  onChange={(lit) => change({ schedule: schedule.with(flight, lit) })}
                >
                  Flight {flight + 1}
                </Toggle>
              ))}
            </div>
          </div>
        );
      })}
    </Section>
  );
}
