import { sameData } from '../../engine/json.ts';
import { sizesOf, type Layout, type Model } from './layout.ts';
import { featureName } from './survey/find-features.ts';

/** A model with a new layout, which plays as the old one did as far as their names agree. */
export function transfer(old: Model | undefined, layout: Layout): Model {
  const sizes = sizesOf(layout);
  const weights = new Float32Array(sizes.total);
  if (!old) return { layout, weights };
  const before = sizesOf(old.layout);
  const places = new Map(old.layout.features.map((one, place) => [featureName(one), place]));
  const sources = layout.features.map((feature) => places.get(featureName(feature)));
  const copyRow = (from: number, to: number) => {
    weights[to] = old.weights[from];
    weights[to + sizes.width - 1] = old.weights[from + before.width - 1];
    sources.forEach((source, place) => {
      if (source === undefined) return;
      const [was, now] = [old.layout.features[source], layout.features[place]];
      const slope = old.weights[from + 1 + source] / was.scale;
      weights[to + 1 + place] = slope * now.scale;
      weights[to] += slope * (now.mean - was.mean);
    });
  };
  const rows = new Map(old.layout.traits.map((name, row) => [name, row]));
  for (let side = 0; side < sizes.sides; side++) {
    const oldSide = side % before.sides;
    layout.traits.forEach((name, row) => {
      const source = rows.get(name);
      if (source === undefined) return;
      copyRow(
        (source * before.sides + oldSide) * before.width,
        (row * sizes.sides + side) * sizes.width,
      );
    });
    copyRow(before.critic + oldSide * before.width, sizes.critic + side * sizes.width);
  }
  const readsAlike = sameData(old.layout.board?.symbols, layout.board?.symbols);
  if (readsAlike && before.tableSize === sizes.tableSize) {
    weights.set(old.weights.subarray(before.table), sizes.table);
  }
  return { layout, weights };
}
