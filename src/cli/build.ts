import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../engine/errors.ts';
import { Match } from '../engine/match.ts';
import { LINEUP_FILE } from '../engine/online/lineup.ts';
import { resolveOptions } from '../engine/options.ts';
import type { KeepingControl } from '../lab/control.ts';
import { changesFrom, repeated, type GameFlags } from './flags.ts';
import { USUAL_PATIENCE } from './lab-flags.ts';
import { NO_LEARNING, notEmpty } from './listening.ts';
import { isBuiltIn, loadGame, locateGame } from './load-game.ts';
import { print } from './print.ts';
import { runJob } from './run-job.ts';
import { DEFAULT_DATA } from './saved-runs.ts';
import { Site } from './site/site.ts';
import { siteStrategy } from './site/site-strategy.ts';
import { StrategyShelf } from './strategy-shelf.ts';
import { checkFolder, checkWritable, writeText } from './write-file.ts';

interface BuildFlags extends GameFlags {
  out: string;
  data: string;
  learning: boolean;
  playtest?: string;
}

type Files = Map<string, Uint8Array>;

export function addBuild(program: Command): void {
  program
    .command('build')
    .description('write a game as static files, for a site such as itch.io')
    .argument('<game>', 'the path of a rules module or its folder, or a built-in id')
    .option('--out <dir|zip>', 'a folder, or a .zip file to upload', notEmpty, 'dist')
    .option('--set <key=value>', 'change an option of new matches; repeatable', repeated)
    .option('--level <id|file>', 'start from a level')
    .option('--data <dir>', 'where learned strategies are stored', notEmpty, DEFAULT_DATA)
    .option('--no-learning', NO_LEARNING)
    .option('--playtest <link>', "invite visitors to a server's playtest round, and report to it")
    .option('--json', 'print JSON')
    .action(async (name: string, flags: BuildFlags) => {
      const { out, json, data, learning } = flags;
      const isZip = /\.zip$/i.test(out);
      if (!isZip) refuseOthersFiles(out);
      await (isZip ? checkWritable(out) : checkFolder(out));
      const game = await loadGame(name);
      const { title } = game;
      const location = locateGame(name);
      const start = await changesFrom(game, flags);
      const { options } = new Match(game, {
        options: resolveOptions(game, start.changes, start.level),
      });
      const site = new Site({ hosted: false, readable: false });
      await site.show([location]);
      if (flags.set ?? flags.level) site.lineup.start = { game: game.id, ...start };
      if (flags.playtest !== undefined) {
        const { roundForBuild } = await import('./rounds/fetch-round.ts');
        const code = site.editionOf(game.id)?.guest.code ?? '';
        site.lineup.playtest = await roundForBuild(flags.playtest, game.id, code);
      }
      if (learning && !isBuiltIn(location)) {
        const learn = (control: KeepingControl) => siteStrategy(game, location, options, control);
        const shelf = new StrategyShelf(data, game.id, location);
        site.setStrategy(game.id, await runJob({ patience: USUAL_PATIENCE }, learn, shelf));
        if (process.exitCode) return;
      }
      const files = filesOf(site, title);
      await (isZip ? writeZip(out, files) : writeFolder(out, files));
      const bytes = [...files.values()].reduce((sum, { length }) => sum + length, 0);
      print(
        json,
        { out, files: files.size, bytes },
        () => `${title} is in ${out}: ${files.size} files, ${(bytes / 1e6).toFixed(1)} MB.`,
      );
    });
}

function listFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'));
}

function filesOf(site: Site, title: string): Files {
  const files: Files = new Map();
  for (const name of listFiles(site.root)) files.set(name, readFileSync(join(site.root, name)));
  for (const [name, content] of site.files) files.set(name, Buffer.from(content));
  files.set(LINEUP_FILE, Buffer.from(JSON.stringify(site.lineup)));
  const escaped = title.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const page = readFileSync(join(site.root, 'index.html'), 'utf8');
  const titled = page.replace(/<title>.*<\/title>/, () => `<title>${escaped}</title>`);
  return files.set('index.html', Buffer.from(titled));
}

function refuseOthersFiles(out: string): void {
  if (!existsSync(out)) return;
  if (!statSync(out).isDirectory()) throw new InputError(`${out}: it is a file, not a folder.`);
  const names = readdirSync(out).filter((name) => !name.startsWith('.'));
  if (names.length === 0 || names.includes(LINEUP_FILE)) return;
  throw new InputError(`${out}: it holds files that are not a build. Choose another with --out.`);
}

/** Only a build's own hashed files are cleared, so what a person added beside them stays. */
async function writeFolder(out: string, files: Files): Promise<void> {
  const earlier = existsSync(out) ? listFiles(out) : [];
  // The files that name the others come last, so a build that fails half-way leaves the old one working.
  const isEntry = (name: string) => Number(name === 'index.html' || name === LINEUP_FILE);
  for (const [name, content] of [...files].sort(
    ([one], [other]) => isEntry(one) - isEntry(other),
  )) {
    await writeText(join(out, name), content, { fsync: false });
  }
  for (const name of earlier) {
    const isBuilt = /^(assets|games)\/.*-[\w-]{8}\.\w+$/.test(name);
    if (isBuilt && !files.has(name)) rmSync(join(out, name));
  }
}

async function writeZip(out: string, files: Files): Promise<void> {
  const { zipSync } = await import('fflate');
  await writeText(out, zipSync(Object.fromEntries(files)));
}
