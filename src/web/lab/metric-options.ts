import type { SelectOption } from '../../ui/controls/select.tsx';
import { phrase, t } from '../../ui/language/words.ts';

const GROUPS: readonly (readonly [RegExp, string])[] = [
  [/^reasons\.|^draws$/, phrase('Endings')],
  [/^seats\./, phrase('Seats')],
  [/^bots\./, phrase('Bots')],
  [/^sides\./, phrase('Sides')],
  [/^matchups\./, phrase('Matchups')],
  [/^length$|^branching$|^statistics\./, phrase('Means')],
  [/^used\./, phrase('Uses')],
];

/** Metrics by their labels, in groups. Correlations are left out: they make poor targets. */
export function metricOptions(labels: ReadonlyMap<string, string>): SelectOption[] {
  return GROUPS.flatMap(([pattern, group]) =>
    [...labels]
      .filter(([key]) => pattern.test(key))
      .map(([value, text]) => ({ value, text, group: t(group) })),
  );
}
