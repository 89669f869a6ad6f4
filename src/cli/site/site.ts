import { fileURLToPath } from 'node:url';
import type { Guest, Lineup } from '../../engine/online/lineup.ts';
import { resolveOptions } from '../../engine/options.ts';
import { stockOf } from '../../faces/stock.ts';
import type { Contents } from '../box/read-box.ts';
import { isBuiltIn, loadGame } from '../load-game.ts';
import { codeDigest } from '../strategy-shelf.ts';
import { aboutGame, type About } from './about.ts';
import { readLanguages } from './languages.ts';

const strategyPath = (id: string) => `games/${id}/strategy.json`;
const builtFolder = (name: string) => fileURLToPath(new URL(`../../../${name}`, import.meta.url));

/** What an arcade has beyond its built files: its line-up, and authors' games. */
export class Site {
  lineup: Lineup = {};
  /** By path. */
  readonly files = new Map<string, string | Uint8Array>();
  /** Each game's latest files. Those of the build before stay too, for a page that is still open. */
  private readonly builds = new Map<string, readonly (readonly string[])[]>();
  /** The authors' files that went into it. */
  readonly sources = new Set<string>();

  constructor(private readonly settings: { hosted: boolean; readable: boolean }) {
    if (!settings.hosted) this.lineup.local = true;
  }

  /** The built arcade. Without a built-in game, it is the small one that holds none. */
  get root(): string {
    const isWhole = this.lineup.games?.some((game) => typeof game === 'string') ?? true;
    return builtFolder(isWhole ? 'web' : 'shell');
  }

  /** For `dev`, first to last. The shell with React's development build holds only the files that differ. */
  get readableRoots(): string[] {
    return this.root === builtFolder('shell') ? [builtFolder('dev-shell'), this.root] : [this.root];
  }

  /** A game as the line-up lists it. An author's is bundled first. */
  async entryOf(location: string, finding: Promise<About & Contents>): Promise<string | Guest> {
    if (isBuiltIn(location)) return (await finding).id;
    const bundling = import('./bundle.ts').then(({ bundleGame }) =>
      bundleGame(fileURLToPath(location), { ...this.settings, sources: this.sources }),
    );
    const digesting = codeDigest(location);
    // All must end, so that `sources` is whole. A fault in the rules is told before one in a view.
    await Promise.allSettled([finding, bundling, digesting]);
    const { id, title, seats, realTime } = await finding;
    const { files: bundled, rules, view, styles } = await bundling;
    const languages = readLanguages(fileURLToPath(location));
    const { boxFiles } = await import('./box-files.ts');
    const box = await boxFiles(
      fileURLToPath(location),
      await finding,
      this.sources,
      `games/${id}/`,
    );
    const files = new Map([...bundled, ...box.files]);
    for (const { name, content } of languages) files.set(name, content);
    const inFolder = (name: string) => `games/${id}/${name}`;
    for (const [name, content] of files) this.files.set(inFolder(name), content);
    this.dropOldFiles(id, [...files.keys()].map(inFolder));
    if (!this.files.has(strategyPath(id))) this.setStrategy(id, undefined);
    return {
      id,
      title,
      seats,
      online: seats > 1 && !realTime,
      rules: inFolder(rules),
      view: view && inFolder(view),
      styles: styles.map(inFolder),
      ...box.listed,
      languages: Object.fromEntries(languages.map(({ tag, name }) => [tag, inFolder(name)])),
      strategy: strategyPath(id),
      code: await digesting,
    };
  }

  /** An author's game as it is served now, with its files. */
  editionOf(id: string) {
    const guest = this.lineup.games?.find(
      (one): one is Guest => typeof one !== 'string' && one.id === id,
    );
    const paths = this.builds.get(id)?.at(0) ?? [];
    return (
      guest && { guest, files: new Map(paths.map((path) => [path, this.files.get(path) ?? ''])) }
    );
  }

  /** What the game's difficulties play by. Without it, they use plain search. */
  strategyOf(id: string): string | undefined {
    const text = this.files.get(strategyPath(id));
    return typeof text === 'string' && text !== '' ? text : undefined;
  }

  setStrategy(id: string, strategy: string | undefined): void {
    this.files.set(strategyPath(id), strategy ?? '');
  }

  private dropOldFiles(id: string, newest: readonly string[]): void {
    const [before = [], oldest = []] = this.builds.get(id) ?? [];
    this.builds.set(id, [newest, before]);
    for (const path of oldest) {
      if (!newest.includes(path) && !before.includes(path)) this.files.delete(path);
    }
  }

  /** Lists these games. Without any, the arcade shows all the built-in ones. */
  async show(locations: readonly string[]): Promise<void> {
    const games: (string | Guest)[] = [];
    for (const location of locations) {
      const about = loadGame(location).then((game) => {
        const options = resolveOptions(game);
        return { ...aboutGame(game, options), stock: stockOf(game, options), options };
      });
      games.push(await this.entryOf(location, about));
    }
    if (games.length > 0) this.lineup = { ...this.lineup, games };
  }
}
