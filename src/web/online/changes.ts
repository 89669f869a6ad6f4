import type { Game } from '../../engine/index.ts';
import type { Field } from '../../engine/fields.ts';
import type { Terms } from '../../engine/online/updates.ts';
import { t } from '../../ui/language/words.ts';
import { ruleChanges } from '../tuning/variables.ts';

const MAX_CHANGES_SHOWN = 8;
/** A member of a list has only a number for a label, so several of them say little. */
const MAX_LIST_CHANGES_SHOWN = 2;

const optionOf = ({ path }: Field) => path.split('.')[0];
const isInList = ({ path }: Field) => /\.\d+(\.|$)/.test(path);

/** The settings that differ from the game's own, as "Health: 20". Sides are shown by their seats. */
export function describeChanges(game: Game, options: Terms['options']): string[] {
  const changed = ruleChanges(game, options).filter(
    (field) => optionOf(field) !== game.sides?.option,
  );
  const lines = [...new Set(changed.map(optionOf))].flatMap((option) =>
    describeOption(changed.filter((field) => optionOf(field) === option)),
  );
  const changes = [...new Set(lines)];
  const more = changes.length - MAX_CHANGES_SHOWN;
  return more > 0
    ? [...changes.slice(0, MAX_CHANGES_SHOWN), t('{more} more changes', { more })]
    : changes;
}

function describeOption(changed: readonly Field[]): string[] {
  // A whole level or table would crowd out every other term.
  const limit = changed.some(isInList) ? MAX_LIST_CHANGES_SHOWN : MAX_CHANGES_SHOWN;
  if (changed.length > limit)
    return [
      t('{groups}: {n} changes', { groups: t(changed[0].groups[0] ?? ''), n: changed.length }),
    ];
  return changed.map(
    ({ groups, label, value }) =>
      `${[...groups, label].map((part) => t(part)).join(', ')}: ${String(value).slice(0, 40)}`,
  );
}
