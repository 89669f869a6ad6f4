// Shares a screen among the rivals, the middle, the bar and the near seat. It goes by the declarations, so nothing jumps during play.
import { arrangeShort } from './layout/short.ts';
import type { Arrangement, Screen } from './layout/screen.ts';
import { arrangeUpright } from './layout/upright.ts';

/** A screen that is lower than this is a phone on its side. */
const SHORT = 430;
/** Rivals' zones give up their room, before the cards that one plays get smaller than this. */
const COMFORTABLE = 56;

export function arrange(screen: Screen): Arrangement {
  const { width, height } = screen;
  if (height < SHORT && width > height * 1.4) return arrangeShort(screen);
  const full = arrangeUpright(screen, 'rival');
  if (full.unit >= COMFORTABLE) return full;
  const brief = arrangeUpright(screen, 'brief');
  return brief.height > height ? arrangeUpright(screen, 'bare') : brief;
}
