// Playbench as a user gets it: installed in an empty folder.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { tutorialFiles } from '../tutorial.ts';
import { FEATURES } from './features.ts';
import { gitUrl, install, ON_CURRENT_NODE, PLAYBENCH, projectWith, run } from './user.ts';
import { scratch, start, tarball, write } from './user.ts';

const MOST_MEGABYTES = 130;

function lazily(make) {
  let made;
  return () => (made ??= make());
}

const archive = lazily(tarball);
const packed = lazily(async () => projectWith(await archive()));

const ENTRY_POINTS = `
import { Match, Rng } from 'playbench';
import { createBot } from 'playbench/ai';
import { check } from 'playbench/lab';
import { startServer } from 'playbench/server';
import { definePresentation, type ViewProps } from 'playbench/ui';
import xando from 'playbench/games/xando';

const match = new Match(xando);
const { move } = createBot(xando, match.options, 'random').decide(match.observe(0), new Rng('a'));
// @ts-expect-error A seat is a number, which only real types know.
export const mistake = () => match.play('first', move);
// @ts-expect-error Nor has a view such a prop.
export const another = (props: ViewProps) => props.board;
const kinds = [check, startServer, definePresentation].map((exported) => typeof exported);
console.log(match.play(0, move).ok, ...kinds);
`;

async function expectArcade(folder) {
  const server = start(folder, 'npx playbench serve --port 0');
  try {
    const url = await server.url;
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
    expect((await fetch(new URL(script, url))).headers.get('content-type')).toMatch(/javascript/);
    expect(await (await fetch(new URL('health', url))).json()).toMatchObject({ ok: true });
  } finally {
    await server.stop();
  }
}

const SOURCES = [
  ['npm pack', packed],
  // This installs every tool and builds, which takes minutes.
  ...(process.env.SHORT_TESTS
    ? []
    : [['a git URL', async () => projectWith(await gitUrl(), ON_CURRENT_NODE)]]),
];

test.concurrent.each(SOURCES)(
  'from %s, it serves, simulates, and imports with its types',
  async (_source, project) => {
    const { folder } = await project();
    await expectArcade(folder);
    const played = await run(folder, `${PLAYBENCH} simulate xando --games 4 --bots random --json`);
    expect(JSON.parse(played).games).toBe(4);
    expect(JSON.parse(await run(folder, `${PLAYBENCH} list --json`))).toHaveLength(9);
    // The fonts and the renderer of images must have come with it.
    const printed = await run(
      folder,
      `${PLAYBENCH} print xando --only cards --out x.pdf --tts x --json`,
    );
    expect(JSON.parse(printed)).toMatchObject({ pages: 2, warnings: [], decks: [{ number: 12 }] });
    write(folder, { 'uses.ts': ENTRY_POINTS });
    const tsc = `node ${resolve('node_modules/typescript/bin/tsc')}`;
    await run(folder, `${tsc} --strict --module nodenext --skipLibCheck uses.ts`);
    expect(await run(folder, 'node uses.js')).toBe('true function function function\n');
  },
);

test.concurrent(
  `it takes under ${MOST_MEGABYTES} MB of disk, and npm warns of nothing`,
  async () => {
    const { folder, warnings } = await packed();
    const megabytes = (parseInt(await run(folder, 'du -sk node_modules')) * 1024) / 1e6;
    console.log(`Installed, it takes ${megabytes.toFixed(1)} MB.`);
    expect(megabytes).toBeLessThan(MOST_MEGABYTES);
    expect(warnings).toEqual([]);
  },
);

test.runIf(ON_CURRENT_NODE).concurrent('npm warns of nothing on a current Node', async () => {
  expect((await projectWith(await archive(), ON_CURRENT_NODE)).warnings).toEqual([]);
});

test.concurrent('the licences of what it bundles come with it', async () => {
  const dist = join((await packed()).folder, 'node_modules/playbench/dist');
  const notices = (folder) => readFileSync(join(dist, folder, 'NOTICES.md'), 'utf8');
  expect(notices('lib/vendor')).toMatch(/^## viem .*\n+MIT License/m);
  expect(notices('web')).toMatch(/^## three .*\n+The MIT License/m);
});

test.concurrent.for(Object.keys(FEATURES))('as installed, it %s', async (name, context) => {
  const atEnd = (step) => context.onTestFinished(async () => void (await step()));
  await FEATURES[name]((await packed()).folder, atEnd);
});

async function newProject(template, likeThis) {
  const project = join(scratch, `my-${template}`);
  await run((await packed()).folder, `${PLAYBENCH} new ${project} --template ${template}`);
  // The templates need the same packages, so only the first works them out and unpacks them.
  if (likeThis) await run(likeThis, `cp -R node_modules package-lock.json ${project}`);
  expect(await install(project, '')).toEqual([]);
  return project;
}

const board = lazily(() => newProject('board'));

test.concurrent.each(['board', 'cards', 'puzzle', 'tricks'])(
  'the %s template installs, and passes its tests, check and simulate',
  async (template) => {
    const first = await board();
    const project = template === 'board' ? first : await newProject(template, first);

    // The project's own compiler also reads the tutorial's code.
    if (template === 'board') write(project, Object.fromEntries(tutorialFiles));
    expect(await run(project, 'npm test')).toMatch(/Tests.*\d passed/);
    expect(await run(project, 'npm run check')).toContain('passes every check');
    // Without a named bot it would first learn the game, which one template is enough to show.
    const bots = template === 'board' ? '' : ' --bots mcts:20 --no-challenge';
    const played = await run(project, `npm run -s simulate -- --games 6 --workers 1 --json${bots}`);
    expect(JSON.parse(played).games).toBe(6);
  },
);
