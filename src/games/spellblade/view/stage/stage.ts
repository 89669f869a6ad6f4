// Draws the states that it is shown, between their ticks. It decides nothing.
import 'pixi.js/unsafe-eval';
import { Container, RenderTexture, Sprite, WebGLRenderer } from 'pixi.js';
import { contains, TILE, type Box, type Size } from '../../rules/geometry.ts';
import type { Options } from '../../rules/options.ts';
import type { Simulation } from '../../rules/simulation.ts';
import type { GameEvent, State } from '../../rules/state.ts';
import { Camera, zoomFor } from './camera.ts';
import { effectOf } from './effects.ts';
import { drawFixtures } from './fixtures.ts';
import { drawFoes } from './foes.ts';
import { Ground } from './ground.ts';
import { Heroine } from './heroine.ts';
import { drawPillars } from './lava.ts';
import { PageTurn } from './page-turn.ts';
import { Particles } from './particles.ts';
import { Props } from './props.ts';
import { Scenery } from './scenery.ts';
import { Sheet } from './sheet.ts';
import { glide, grown, lerp, type Take } from './take.ts';
import { loadImages, Tiles, type Images } from './tiles.ts';

/** Beyond this many pixels, a dense screen is drawn a little softer so that it stays smooth. */
const MOST_PIXELS = 3_000_000;
/** Light is soft, so a small picture of it is enough. */
const LIGHT_MAP = { width: 256, height: 160 };
/** More ticks than this between two states is a jump in a replay. */
const LONGEST_GAP = 30;

export async function openStage(
  host: HTMLElement,
  options: Options,
  simulation: Simulation,
): Promise<Stage> {
  const images = await loadImages(options.level, simulation.level.map);
  const renderer = new WebGLRenderer();
  await renderer.init({ skipExtensionImports: true, antialias: false });
  return new Stage(host, renderer, options, simulation, images);
}

export class Stage {
  private readonly sheets = {
    behind: new Sheet(),
    actors: new Sheet(),
    ground: new Sheet(),
    front: new Sheet(),
    lights: new Sheet('add'),
    glow: new Sheet('add'),
  };
  private readonly distance = new Sheet();
  private readonly nearest = new Sheet();
  private readonly root = new Container();
  private readonly lit = new Container();
  private readonly unlit = new Container();
  private readonly lightRoot = new Container();
  private readonly lightMap = RenderTexture.create(LIGHT_MAP);
  private readonly darkness = new Sprite({ texture: this.lightMap, blendMode: 'multiply' });
  private readonly camera = new Camera();
  private readonly scenery = new Scenery();
  private readonly heroine = new Heroine();
  private readonly particles = new Particles();
  private readonly ground: Ground;
  private readonly props: Props;
  private readonly tiles: Tiles;
  private pageTurn: PageTurn | undefined;
  private states: { before: State; state: State } | undefined;
  private sight: Box | undefined;
  private time = 0;
  /** The state and size of the picture on the canvas, so that a paused game draws nothing. */
  private drawn: { state: State; width: number; height: number } | undefined;

  constructor(
    private readonly host: HTMLElement,
    private readonly renderer: WebGLRenderer,
    private readonly options: Options,
    private readonly simulation: Simulation,
    images: Images,
  ) {
    const { behind, actors, ground, front, lights, glow } = this.sheets;
    this.lit.addChild(behind.container, actors.container, ground.container);
    this.unlit.addChild(front.container, glow.container);
    this.lightRoot.addChild(lights.container);
    this.root.addChild(
      this.distance.container,
      this.lit,
      this.darkness,
      this.unlit,
      this.nearest.container,
    );
    host.append(renderer.canvas);
    const size = this.fit();
    this.ground = new Ground(
      simulation.level,
      Math.max(2, Math.min(4, Math.ceil(zoomFor(size) * renderer.resolution))),
    );
    this.props = new Props(simulation.level);
    this.tiles = new Tiles(simulation.level, images);
  }

  show(state: State, events: readonly GameEvent[]): void {
    const before = this.states?.state;
    const isCut = !before || state.tick < before.tick || state.tick > before.tick + LONGEST_GAP;
    this.states = { before: isCut ? state : before, state };
    if (isCut || events.some(({ kind, what }) => kind === 'return' && what === 'dead')) {
      this.camera.cut();
      this.scenery.cut();
      this.sight = undefined;
    }
    for (const event of events) {
      this.heroine.react(event);
      if (this.sight && !contains(grown(this.sight, 2 * TILE), event.x, event.y)) continue;
      const { sprays, shake = 0, lift = 0 } = effectOf(event, this.options.arms.frost.reach);
      for (const spray of sprays) this.particles.spray({ x: event.x, y: event.y - lift }, spray);
      this.camera.shake(shake);
    }
  }

  draw(between: number, elapsed: number, isStill: boolean): void {
    if (!this.states) return;
    const { before, state } = this.states;
    const { clientWidth: width, clientHeight: height } = this.host;
    const isSame =
      this.drawn?.state === state && this.drawn.width === width && this.drawn.height === height;
    if (elapsed === 0 && isSame) return;
    this.drawn = { state, width, height };
    if (state.turning === 0) {
      this.pageTurn?.destroy();
      this.pageTurn = undefined;
      this.compose(between, elapsed, isStill, state.turned);
      this.renderer.render(this.root);
      return;
    }
    this.pageTurn ??= this.beginTurn(isStill);
    const left = lerp(Math.max(before.turning, state.turning), state.turning, between);
    this.pageTurn.draw(1 - left / this.options.tuning.pageTurn, isStill);
  }

  destroy(): void {
    this.pageTurn?.destroy();
    this.root.destroy({ children: true });
    this.lightRoot.destroy({ children: true });
    for (const part of [this.ground, this.props, this.tiles]) part.destroy();
    this.lightMap.destroy(true);
    this.renderer.destroy({ removeView: true });
  }

  private beginTurn(isStill: boolean): PageTurn {
    const capture = () => {
      const { screen, resolution } = this.renderer;
      const target = RenderTexture.create({
        width: screen.width,
        height: screen.height,
        resolution,
      });
      this.renderer.render({ container: this.root, target });
      return target;
    };
    // The scene still holds the frame that the player last saw, unless the page has just been loaded.
    if (!this.sight || this.lit.scale.x < 0) this.compose(1, 0, isStill, false);
    const front = capture();
    this.compose(1, 0.1, isStill, true);
    return new PageTurn(this.renderer, [front, capture()]);
  }

  private fit(): Size {
    const width = Math.max(1, this.host.clientWidth);
    const height = Math.max(1, this.host.clientHeight);
    const resolution = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    const size = `${width} ${height} ${resolution}`;
    if (size !== this.renderer.canvas.dataset.size) this.renderer.resize(width, height, resolution);
    this.renderer.canvas.dataset.size = size;
    return { width, height };
  }

  private compose(between: number, elapsed: number, isStill: boolean, isMirrored: boolean): void {
    if (!this.states) return;
    const { sheets, states, simulation, options, particles } = this;
    const { before, state } = states;
    const screen = this.fit();
    const zoom = this.camera.zoom(simulation.level, state, screen, elapsed, isStill);
    const kyx = glide(before.kyx, state.kyx, between);
    const shown = { width: screen.width / zoom, height: screen.height / zoom };
    const sight = this.camera.follow(simulation.level, state, kyx, shown, elapsed, isStill);
    this.sight = sight;
    this.time += elapsed;
    const take: Take = {
      ...sheets,
      ...states,
      between,
      time: this.time,
      elapsed,
      sight,
      isStill,
      options,
      simulation,
      particles,
    };
    this.scenery.draw(this.distance, this.nearest, take);
    this.ground.drawWalls(take);
    this.props.draw(take);
    this.tiles.draw(take);
    drawPillars(take);
    this.ground.draw(take);
    drawFixtures(take);
    drawFoes(take);
    this.heroine.draw(take, kyx);
    particles.draw(sheets.front, sheets.glow, sheets.behind, elapsed);
    for (const sheet of [this.distance, this.nearest, ...Object.values(sheets)]) sheet.finish();

    for (const { container } of [this.distance, this.nearest]) {
      aim(container, { ...sight, x: 0, y: 0 }, screen, isMirrored);
    }
    aim(this.lit, sight, screen, isMirrored);
    aim(this.unlit, sight, screen, isMirrored);
    aim(sheets.lights.container, sight, LIGHT_MAP, isMirrored);
    this.darkness.setSize(screen.width, screen.height);
    this.darkness.visible = this.scenery.ambient.some((level) => level < 0.99);
    if (!this.darkness.visible) return;
    this.renderer.render({
      container: this.lightRoot,
      target: this.lightMap,
      clearColor: [...this.scenery.ambient, 1],
    });
  }
}

/** Makes `sight` fill a picture of this size, from the front or from behind. */
function aim(container: Container, sight: Box, { width, height }: Size, isMirrored: boolean): void {
  container.pivot.set(sight.x + sight.width / 2, sight.y + sight.height / 2);
  container.position.set(width / 2, height / 2);
  container.scale.set(((isMirrored ? -1 : 1) * width) / sight.width, height / sight.height);
}
