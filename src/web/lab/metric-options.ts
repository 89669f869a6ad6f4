import type { SelectOption } from '../../ui/controls/select.tsx';

const GROUPS: readonly (readonly [RegExp, string])[] = [
  [/^reasons\.|^draws$/, 'Endings'],
  [/^seats\./, 'Seats'],
  [/^bots\./, 'Bots'],
  [/^sides\./, 'Sides'],
  [/^matchups\./, 'Matchups'],
  [/^length$|^branching$|^statistics\./, 'Means'],
  [/^used\./, 'Uses'],
];

/** Metrics by their labels, in groups. Correlations are left out: they make poor targets. */
export function metricOptions(labels: ReadonlyMap<string, string>): SelectOption[] {
  return GROUPS.flatMap(([pattern, group]) =>
    [...labels]
      .filter(([key]) => pattern.test(key))
      .map(([value, text]) => ({ value, text, group })),
  );
}
