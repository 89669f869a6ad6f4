import { motionIsReduced } from '../../ui/index.ts';

/** Milliseconds between one move and an automatic reply: time for the first to be animated. */
export function movePace(): number {
  return motionIsReduced() ? 250 : 850;
}
