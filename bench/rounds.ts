// A playtest round of 10,000 matches: taking them in, the designer's page, and the exports.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findOrInstallChromium } from '../e2e/chromium.ts';
import { asker } from '../src/engine/online/ask.ts';
import {
  doneSchema,
  invitationSchema,
  joinedSchema,
  planSchema,
} from '../src/engine/online/rounds.ts';
import { Match, resolveOptions, Rng } from '../src/engine/index.ts';
import { playtestOf } from '../src/lab/playtests/playtest.ts';
import { DesignerApi } from '../src/lab/playtests/rounds/designer-api.ts';
import { loadGame } from './parts/built.ts';
import { runCommand } from './parts/command.ts';
import { verdict, whole } from './parts/measure.ts';

const [TESTERS, EACH, AT_ONCE] = [500, 20, 10];
const RULES = 'tests/games/pig.js';
const KEY = 'a-key-for-the-benchmark';
const UNLIMITED = {
  PLAYBENCH_PLAYTESTS_PER_MINUTE: '1000000',
  PLAYBENCH_NEW_TESTERS_PER_HOUR: '1000000',
};

const folder = mkdtempSync(join(tmpdir(), 'playbench-bench-'));
const server = spawn(
  process.execPath,
  ['bin/playbench.js', 'serve', RULES, '--no-learning', '--port', '0', '--data', folder],
  {
    env: { ...process.env, ...UNLIMITED, PLAYBENCH_DESIGNER_KEY: KEY },
    stdio: ['ignore', 'pipe', 'ignore'],
  },
);

async function seconds(job: () => unknown): Promise<number> {
  const started = performance.now();
  await job();
  return (performance.now() - started) / 1000;
}

async function within(limit: number, label: string, job: () => unknown): Promise<void> {
  const taken = await seconds(job);
  verdict(label, `${taken.toFixed(1)} s`, `under ${limit} s`, taken < limit);
}

function expectRows(path: string): void {
  const rows = readFileSync(path, 'utf8').split('\r\n').length - 2;
  if (rows !== TESTERS * EACH) throw new Error(`The sheet has ${rows} rows.`);
}

async function fill(url: string): Promise<string> {
  const game = await loadGame(RULES);
  const ask = asker(new URL(url), String);
  const { id } = await new DesignerApi(ask, KEY).start(
    planSchema.parse({
      ...{ game: game.id, title: 'Benchmark' },
      variants: [{ name: 'Usual' }, { name: 'Long', changes: { goal: 50 } }],
      questions: [
        { kind: 'rating', text: 'Fun?' },
        { kind: 'text', text: 'Why?' },
      ],
    }),
  );
  const { code } = await ask(invitationSchema, `testing/${id}`);
  const players = [true, false].map((human) => ({ human, name: 'Someone' }));
  const tester = async (number: number) => {
    const rng = new Rng(`${number}`);
    const asking = { method: 'PUT', bearer: `a-token-for-tester-${number}` };
    const { variant } = await ask(joinedSchema, `testing/${id}/tester`, { ...asking, body: {} });
    for (let index = 0; index < EACH; index++) {
      const match = new Match(game, {
        options: resolveOptions(game, variant.changes),
        seed: `${number}-${index}`,
      });
      const thinking: [number, number][] = [];
      for (
        let seat = match.nextActor;
        seat !== undefined && rng.int(200) > 0;
        seat = match.nextActor
      ) {
        if (seat === 0) thinking.push([match.position, rng.int(4000)]);
        match.play(seat, rng.pick(match.moves(seat)));
      }
      const flags = [
        {
          kind: 'confusing' as const,
          move: rng.int(match.position + 1),
          note: 'Why did my pot go?',
        },
      ];
      const round = {
        id,
        revision: 1,
        code,
        thinking,
        flags,
        errors: [],
        answers: [1 + rng.int(5), 'It was quick.'],
      };
      const playtest = playtestOf(match, { id: `${index}`, players, moments: [], round });
      await ask(doneSchema, `testing/${id}/matches/${index}`, {
        ...asking,
        body: { revision: 1, code, playtest },
      });
    }
  };
  let next = 0;
  const lane = async () => {
    while (next < TESTERS) await tester(next++);
  };
  const taken = await seconds(() => Promise.all(Array.from({ length: AT_ONCE }, lane)));
  console.log(`Verified and stored: ${whole((TESTERS * EACH) / taken)} matches a second`);
  return id;
}

async function read(url: string, id: string): Promise<void> {
  const browser = await chromium.launch({ executablePath: findOrInstallChromium() });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    const button = (name: string) => page.getByRole('button', { name, exact: true });
    await page.goto(`${url}#/rounds/${id}`);
    await page.getByLabel("The designer's key").fill(KEY);
    await within(10, 'The page opens', async () => {
      await button('Open the rounds').click();
      await page.getByText('10,000 matches from 500 testers').waitFor();
    });
    await within(1, 'The next page of flags', async () => {
      await button('Next page').first().click();
      await page.getByText('11–20 of 10,000').waitFor();
    });
    await within(10, "The page's sheet", async () => {
      const [file] = await Promise.all([
        page.waitForEvent('download'),
        button('Export CSV').click(),
      ]);
      expectRows(await file.path());
    });
  } finally {
    await browser.close();
  }
}

try {
  const url = /http\S+/.exec(String(await once(server.stdout, 'data')))?.[0] ?? '';
  const id = await fill(url);
  await read(url, id);
  const sheet = join(folder, 'round.csv');
  await within(15, 'playtests --from --csv', () =>
    runCommand(['playtests', '--from', url, '--key', KEY, '--csv', sheet]),
  );
  expectRows(sheet);
} finally {
  server.kill();
  await once(server, 'close');
  rmSync(folder, { recursive: true });
}
