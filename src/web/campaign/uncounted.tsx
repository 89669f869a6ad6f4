import { levelOf } from '../../engine/options.ts';
import type { Origin, Presentation } from '../../ui/index.ts';

const REASONS: Partial<Record<Origin['kind'], string>> = {
  editor: 'It is a playtest',
  link: 'It came from a link',
  tuned: 'It was tuned',
  file: 'It came from a file',
  free: 'It was set up in another way, or its level is locked',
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
  return <p className="muted">This match does not count for the campaign. {reason}.</p>;
}
