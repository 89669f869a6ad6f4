import type { Presentation } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import type { News, Visit } from './visit.ts';

/** What each part of the lobby and of the match's screen is given. */
export interface ScreenProps {
  readonly presentation: Presentation;
  readonly visit: Visit;
  readonly news: News;
}

export function seatNameIn(
  { presentation, news }: Omit<ScreenProps, 'visit'>,
  seat: number,
): string {
  return t(presentation.seatName(seat, news.known.terms.options));
}
