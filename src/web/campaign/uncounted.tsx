import { levelOf } from '../../engine/options.ts';
import type { Origin, Presentation } from '../../ui/index.ts';
import { phrase, t } from '../../ui/language/words.ts';

const REASONS: Partial<Record<Origin['kind'], string>> = {
  editor: phrase('It is a playtest'),
  link: phrase('It came from a link'),
  tuned: phrase('It was tuned'),
  file: phrase('It came from a file'),
  free: phrase('It was set up in another way, or its level is locked'),
};

interface UncountedProps {
  readonly presentation: Presentation;
  readonly origin: Origin;
  readonly options: unknown;
}

/** Says why a match on one of the campaign's levels earns nothing. */
export function Uncounted({ presentation: { game, campaign }, origin, options }: UncountedProps) {
  const reason = REASONS[origin.kind];
  if (!campaign || !reason || !levelOf(game, options)) return null;
  return (
    <p className="muted">
      {t('This match does not count for the campaign. {reason}.', { reason: t(reason) })}
    </p>
  );
}
