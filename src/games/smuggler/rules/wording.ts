import words from '../content/words.json' with { type: 'json' };
import { cargoTypeOf, entryOf } from './level.ts';
import type { Defeat, State } from './state.ts';
import type { Manifest, World } from './world.ts';

export function plural(count: number, one: string, several = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : several}`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function zoneName({ level }: World, zone: number): string {
  const { id, name } = level.zones[zone];
  return name || capital(id);
}

export function cargoName({ level, types }: World, type: number, count = 1): string {
  const kind = cargoTypeOf(level, types[type]);
  const one = kind.name || types[type];
  if (count === 1) return one;
  const several = kind.plural || entryOf(words.plurals, one);
  if (several) return several;
  if (/[^aeiou]y$/.test(one)) return `${one.slice(0, -1)}ies`;
  return /(s|x|ch|sh)$/.test(one) ? `${one}es` : `${one}s`;
}

export function listCargo(world: World, manifest: Manifest): string {
  const items = manifest.flatMap((count, type) =>
    count > 0 ? [`${count} ${cargoName(world, type, count)}`] : [],
  );
  return items.length > 0 ? new Intl.ListFormat('en-GB').format(items) : 'nothing';
}

/** The cause of a defeat, as something that happened or that would. */
export function tellDefeat(world: World, defeat: Defeat, tense: 'did' | 'would' = 'did'): string {
  const where = defeat.place === 'hold' ? 'In the hold' : `At ${zoneName(world, defeat.place)}`;
  const verb = (past: string, plain: string) => (tense === 'did' ? past : `would ${plain}`);
  const the = (type: number, count = 1) => `the ${cargoName(world, type, count)}`;
  const all = (type: number) => the(type, world.totals[type]);
  switch (defeat.kind) {
    case 'eaten':
      return `${where}, ${the(defeat.threat)} ${verb('ate', 'eat')} ${the(defeat.victim)}.`;
    case 'outnumbered':
      return `${where}, ${all(defeat.threat)} ${verb('outnumbered', 'outnumber')} ${all(defeat.victim)}, ${defeat.threats} heads to ${defeat.victims}.`;
    case 'lonely':
      return `${where}, ${the(defeat.victim)} ${verb('pined', 'pine')} away, all alone.`;
    case 'caught':
      return `${where}, the beam ${verb('caught', 'catch')} ${the(defeat.victim)}: ${defeat.needed} cover needed, ${defeat.cover} there.`;
    case 'betrayed':
      return `${where}, ${the(defeat.threat)} ${verb('told', 'tell')} the beam about ${the(defeat.victim)}.`;
    case 'stranded':
      return `${where}, the ship has no flight that it can make.`;
  }
}

export function describeState(world: World, state: State): string {
  const zones = state.zones.map((manifest, zone) => {
    const ship = zone === state.at ? ' (ship)' : '';
    return `${zoneName(world, zone)}${ship}: ${listCargo(world, manifest)}`;
  });
  return [...zones, ...(state.defeat ? [tellDefeat(world, state.defeat)] : [])].join('\n');
}
