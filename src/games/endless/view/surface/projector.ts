import { motionIsReduced } from '../../../../ui/index.ts';
import type { Line } from '../../rules/move.ts';
import type { Event } from '../../rules/play.ts';
import { pointOf, type Point } from '../../rules/rings.ts';
import { EMPTY } from '../../rules/state.ts';
import { SETTLED_AFTER, type Camera, type Picture, type Surface } from './picture.ts';

/** In tiles on each side of the middle: the closest view, and the widest that comes unasked. */
const LEAST_REACH = 1.4;
const MOST_USUAL_REACH = 10;
const MARGIN = 0.62;

const between = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

/** Moves the camera and runs the animations of a surface. It draws only while something moves. */
export class Projector {
  private picture: Picture | undefined;
  private camera: Camera | undefined;
  private swell = { x: 0, y: 0, height: 0 };
  /** The player's own height, as a multiple of the usual one, and the place that they look at. */
  private height = 1;
  private focus: Point = { x: 0, y: 0 };
  private times = { mark: -Infinity, ring: -Infinity, any: -Infinity, frame: 0 };
  private claims = new Map<Line, number>();
  private misclaim: { line: Line; time: number } | undefined;
  private request = 0;
  private readonly sizer: ResizeObserver;

  constructor(
    readonly surface: Surface,
    host: HTMLElement,
    /** Called after each frame, with whether the picture has come to rest. */
    private readonly onFrame: (settled: boolean) => void,
  ) {
    host.prepend(surface.canvas);
    this.sizer = new ResizeObserver(() => {
      surface.resize(Math.max(1, host.clientWidth), Math.max(1, host.clientHeight));
      this.draw(performance.now());
    });
    this.sizer.observe(host);
  }

  dispose(): void {
    cancelAnimationFrame(this.request);
    this.sizer.disconnect();
    this.surface.dispose();
  }

  show(picture: Picture): void {
    this.picture = picture;
    this.wake();
  }

  animate(events: readonly Event[]): void {
    const now = motionIsReduced() ? -Infinity : performance.now();
    for (const event of events) {
      if (event.type === 'marked') this.times.mark = now;
      if (event.type === 'marked') this.keepInSight(pointOf(event.tile));
      if (event.type === 'grew') this.times.ring = now;
      if (event.type === 'claimed') this.claims.set(event.line, now);
      if (event.type === 'misclaimed') this.misclaim = { line: event.line, time: now };
      this.times.any = now;
    }
    this.wake();
  }

  /** Above 1 raises the camera, and below 1 lowers it. */
  lift(factor: number): void {
    const whole = (this.picture?.view.radius ?? 1) + MARGIN;
    const usual = Math.min(whole, MOST_USUAL_REACH);
    this.height = between(this.height * factor, LEAST_REACH / usual, (whole * 1.8) / usual);
    this.pan({ x: 0, y: 0 });
  }

  pan({ x, y }: Point): void {
    if (!Number.isFinite(x + y)) return;
    const room = Math.max(0, (this.picture?.view.radius ?? 1) + MARGIN + 0.5 - this.reach * 0.8);
    this.focus = {
      x: between(this.focus.x + x, -room, room),
      y: between(this.focus.y + y, -room, room),
    };
    this.wake();
  }

  /** Back to the usual height, over the middle of the board. */
  recentre(): void {
    this.height = 1;
    this.focus = { x: 0, y: 0 };
    this.wake();
  }

  keepInSight({ x, y }: Point): void {
    const near = Math.max(0.5, this.reach - MARGIN);
    const beyond = (offset: number) => offset - between(offset, -near, near);
    this.pan({ x: beyond(x - this.focus.x), y: beyond(y - this.focus.y) });
  }

  private get reach(): number {
    return Math.min((this.picture?.view.radius ?? 1) + MARGIN, MOST_USUAL_REACH) * this.height;
  }

  /** The camera leans a little towards the latest mark, and looks flatter from lower down. */
  private wanted({ view }: Picture): Camera {
    const lean = view.last === EMPTY || motionIsReduced() ? 0 : pointOf(view.last).x / view.radius;
    const tilt = between(0.55 - 0.3 * Math.log(this.height), 0.3, 0.9);
    return { ...this.focus, reach: this.reach, tilt, turn: lean * 0.03 };
  }

  private wake(): void {
    if (this.request !== 0) return;
    this.times.frame = performance.now() - 16;
    this.request = requestAnimationFrame((now) => this.tick(now));
  }

  private tick(now: number): void {
    this.request = this.draw(now) ? 0 : requestAnimationFrame((next) => this.tick(next));
  }

  /** Returns whether all has come to rest. */
  private draw(now: number): boolean {
    const { picture, times } = this;
    if (!picture) return true;
    const seconds = motionIsReduced() ? Infinity : Math.max(0, now - times.frame) / 1000;
    times.frame = now;
    let resting = now - times.any > SETTLED_AFTER * 1000;
    const ease = (from: number, to: number, speed: number) => {
      if (Math.abs(to - from) < 0.002) return to;
      resting = false;
      return to + (from - to) * Math.exp(-speed * seconds);
    };
    const wanted = this.wanted(picture);
    // The first shot sweeps in from afar.
    const old = this.camera ?? { ...wanted, reach: wanted.reach * 2.2, tilt: 1.1, turn: -0.7 };
    this.camera = {
      x: ease(old.x, wanted.x, 9),
      y: ease(old.y, wanted.y, 9),
      reach: ease(old.reach, wanted.reach, 4),
      tilt: ease(old.tilt, wanted.tilt, 4),
      turn: ease(old.turn, wanted.turn, 3),
    };
    const { x, y } = picture.cursor ?? this.swell;
    const height = ease(this.swell.height, picture.cursor ? 1 : 0, 12);
    this.swell = { x: ease(this.swell.x, x, 18), y: ease(this.swell.y, y, 18), height };

    const age = (time: number) => Math.max(0, now - time) / 1000;
    const claims = new Map([...this.claims].map(([line, time]) => [line, age(time)]));
    const misclaim = this.misclaim && { line: this.misclaim.line, age: age(this.misclaim.time) };
    const ages = { mark: age(times.mark), ring: age(times.ring), claims, misclaim };
    this.surface.draw({ picture, ages, camera: this.camera, swell: this.swell });
    if (resting) this.claims.clear();
    this.onFrame(resting);
    return resting;
  }
}
