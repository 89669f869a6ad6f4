import type { Effect } from './level.ts';
import type { Trouble } from './state.ts';
import { has, sum, type Manifest, type World } from './world.ts';

/** What the ship's guard does for a manifest. In flight, the pilot's eyes are elsewhere. */
export type Guard = 'none' | 'flying' | 'landed';

/** The first breach of the peace in a manifest, if any. */
export function breachOfPeace(
  world: World,
  manifest: Manifest,
  effects: readonly Effect[],
  guard: Guard,
): Trouble | undefined {
  if (guard === 'landed' || effects.includes('patrolled')) return undefined;
  const wardens = world.quirks.get('warden');
  if (!wardens?.some((warden, type) => warden && manifest[type] > 0)) {
    for (const { threat, victim, outnumbers } of world.conflicts) {
      if (manifest[threat] === 0 || manifest[victim] === 0) continue;
      if (guard === 'flying' && !has(world, threat, 'brazen')) continue;
      if (manifest[threat] === 1 && has(world, threat, 'pack')) continue;
      if (manifest[victim] > 1 && has(world, victim, 'herd')) continue;
      const threats = heads(world, manifest, threat) + (effects.includes('dark') ? 1 : 0);
      const victims = heads(world, manifest, victim);
      if (outnumbers && threats <= victims) continue;
      return { kind: outnumbers ? 'outnumbered' : 'eaten', threat, victim, threats, victims };
    }
  }
  if (guard === 'flying' || !world.quirks.has('lonely') || sum(manifest) !== 1) return undefined;
  const victim = manifest.indexOf(1);
  return has(world, victim, 'lonely') ? { kind: 'lonely', victim } : undefined;
}

function heads(world: World, manifest: Manifest, type: number): number {
  return manifest[type] * (has(world, type, 'hulking') ? 2 : 1);
}
