import {
  clamp,
  contains,
  KYX,
  TILE,
  type Box,
  type Point,
  type Size,
} from '../../rules/geometry.ts';
import type { Level } from '../../rules/level/level.ts';
import type { State } from '../../rules/state.ts';
import { lerp, pull } from './take.ts';

const SHOWN = { height: 15 * TILE, leastWidth: 19 * TILE, mostWidth: 34 * TILE };
const LOOK_AHEAD = 48;
const LONGEST_SHAKE = 7;

/** Screen pixels to one of the rules'. */
export function zoomFor({ width, height }: Size, leastWidth = SHOWN.leastWidth): number {
  return Math.max(width / SHOWN.mostWidth, Math.min(height / SHOWN.height, width / leastWidth));
}

/** Follows Kyx within her screen, and slides to the next when she leaves it. */
export class Camera {
  private middle: Point | undefined;
  private ahead = 0;
  private floor = 0;
  private below = 0;
  private shaking = 0;
  private leastWidth = SHOWN.leastWidth;

  /** From 0 to 1. */
  shake(strength: number): void {
    this.shaking = Math.max(this.shaking, strength);
  }

  /** The next frame jumps to her. */
  cut(): void {
    this.middle = undefined;
  }

  /** Draws back to show all of an arena, or on a narrow screen its boss would strike unseen. */
  zoom(level: Level, state: State, screen: Size, elapsed: number, isStill: boolean): number {
    const arena = state.arena < 0 ? 0 : level.things[state.arena].width;
    const closing = this.middle && !isStill ? pull(3, elapsed) : 1;
    this.leastWidth = lerp(this.leastWidth, Math.max(SHOWN.leastWidth, arena), closing);
    return zoomFor(screen, this.leastWidth);
  }

  follow(
    level: Level,
    state: State,
    kyx: Point,
    { width, height }: Size,
    elapsed: number,
    isStill: boolean,
  ): Box {
    const { facing, grounded } = state.kyx;
    const closing = (rate: number) => (this.middle ? pull(rate, elapsed) : 1);
    this.ahead = lerp(this.ahead, facing * LOOK_AHEAD, closing(2));
    // An ordinary jump doesn't bob the view: it follows the ground that she last stood on.
    this.floor = grounded || !this.middle ? kyx.y : clamp(this.floor, kyx.y, kyx.y + 3.5 * TILE);
    // She needs to see where a long fall ends, and the next ledge up when lava is after her.
    const isPlunging = !grounded && kyx.y >= this.floor && state.kyx.vy > 0;
    const isChased = state.pillars.some(({ id, clock }) => level.things[id].chases && clock > 0);
    const below = isChased ? -3 : isPlunging ? 6 : -0.75;
    this.below = lerp(this.below, below * TILE, closing(4));
    const head = kyx.y - KYX.height / 2;
    const own = level
      .near(state.sector)
      .find((one) => one.kind === 'camera' && contains(one, kyx.x, head));
    const screen = level.things[state.screen] ?? level.terrain.bounds;
    const bounds = own ?? (contains(screen, kyx.x, head) ? screen : level.terrain.bounds);
    const x = within(kyx.x + this.ahead, width, bounds.x, bounds.width);
    const y = within(this.floor + this.below, height, bounds.y, bounds.height);
    const from = this.middle ?? { x, y };
    this.middle = {
      x: clamp(lerp(from.x, x, closing(7)), kyx.x - width / 2, kyx.x + width / 2),
      y: clamp(lerp(from.y, y, closing(7)), head - height / 2, head + height / 2),
    };
    this.shaking = Math.max(0, this.shaking - 2.6 * elapsed);
    const jolt = () => (isStill ? 0 : (Math.random() * 2 - 1) * LONGEST_SHAKE * this.shaking ** 2);
    return {
      x: this.middle.x - width / 2 + jolt(),
      y: this.middle.y - height / 2 + jolt(),
      width,
      height,
    };
  }
}

function within(wanted: number, shown: number, start: number, length: number): number {
  return shown >= length
    ? start + length / 2
    : clamp(wanted, start + shown / 2, start + length - shown / 2);
}
