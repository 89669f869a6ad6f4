// Each library that the package bundles, put to work in a project that has installed it.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts';
import { expect } from 'vitest';
import { Api } from '../../src/web/online/api.ts';
import { startPostgres, startRedis } from '../cluster/services.ts';
import { crowd } from '../server/visitor.ts';
import { startChain } from '../tokou/chain.ts';
import { workbook } from '../workbook.ts';
import { PLAYBENCH, run, start, write } from './user.ts';

const json = async (folder, words) => JSON.parse(await run(folder, `${PLAYBENCH} ${words} --json`));
const text = (folder, name) => readFileSync(join(folder, name), 'utf8');

function copyTemplate(folder, name) {
  cpSync(join(folder, 'node_modules/playbench/templates/dice'), join(folder, name), {
    recursive: true,
  });
}

async function hosting(folder, words, variables, atEnd) {
  const server = start(folder, `${PLAYBENCH} ${words} --port 0 --no-learning`, variables);
  atEnd(server.stop);
  const url = await server.url;
  const people = crowd(new Api(url));
  atEnd(people.disperse);
  return { url, ...people };
}

async function expectMove(host) {
  const [first, second] = await host.seated('xando');
  await first.play('b2');
  await second.until(({ history }) => history.includes('b2'));
}

const SHEETS = `
import { writeFileSync } from 'node:fs';
import book from './book.xlsx';
import rows from './old.csv';
const found: unknown[] = [...book, ...rows];
writeFileSync('rows.json', JSON.stringify(found));
export { default } from 'playbench/games/xando';
`;

const KIT = `
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { addWords } from './node_modules/playbench/dist/lib/ui/language/library.js';
import { translator } from './node_modules/playbench/dist/lib/ui/language/words.js';
import { useHandling } from './node_modules/playbench/dist/lib/ui/table/use-handling.js';

addWords('de', { Play: 'Spielen' });
const Held = () => typeof useHandling({ current: null }, undefined, {}, () => {}).gestures.onClickCapture;
console.log(translator.get().find('Play', 'de', {}), renderToString(createElement(Held)));
`;

/** One tile, number 1, as a Zstandard frame with a raw block. */
const ZSTD = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, 4, 0x21, 0, 0, 1, 0, 0, 0]);
const MAP = `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="Ground" tilewidth="8" tileheight="8" tilecount="1" columns="1"/>
<layer name="Floor" width="1" height="1">
<data encoding="base64" compression="zstd">${ZSTD.toString('base64')}</data></layer></map>`;

/** `atEnd` takes what must run when the test is over, last first. */
export const FEATURES = {
  async 'hosts a match on SQLite'(folder, atEnd) {
    await expectMove(await hosting(folder, 'serve xando --data sqlite', {}, atEnd));
  },

  async "hosts on PostgreSQL and Redis, with Holders' mode"(folder, atEnd) {
    const [redis, postgres, chain] = await Promise.all([
      startRedis(),
      startPostgres(),
      startChain(),
    ]);
    atEnd(() => Promise.all([redis.remove(), postgres.remove(), chain.stop()]));
    const stores = { REDIS_URL: redis.url, DATABASE_URL: await postgres.newDatabase() };
    const host = await hosting(
      folder,
      'serve xando tokou',
      { ...stores, ...chain.variables },
      atEnd,
    );
    await expectMove(host);
    async function ask(path, body, session = '') {
      const headers = { 'Content-Type': 'application/json', Authorization: `Bearer ${session}` };
      const url = new URL(`api/v1/games/tokou/ranked/${path}`, host.url);
      return (await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) })).json();
    }
    const wallet = privateKeyToAccount(generatePrivateKey());
    const { message } = await ask('challenge', { address: wallet.address });
    const signature = await wallet.signMessage({ message });
    const { session } = await ask('sign-in', { message, signature });
    await chain.mint(wallet.address);
    expect(await ask('enter', { fighter: 'kaen' }, session)).toEqual({ token: expect.any(String) });
  },

  async "plays an author's rules on a worker"(folder, atEnd) {
    const redis = await startRedis();
    atEnd(() => redis.remove());
    atEnd(start(folder, `${PLAYBENCH} worker --redis ${redis.url} --workers 1`).stop);
    copyTemplate(folder, 'far');
    const quick = '--games 4 --bots mcts:2 --no-check --no-challenge';
    expect((await json(folder, `simulate far ${quick} --cluster ${redis.url}`)).games).toBe(4);
  },

  async 'runs dev, with its online server behind it'(folder, atEnd) {
    copyTemplate(folder, 'edited');
    const host = await hosting(folder, 'dev edited --no-open', {}, atEnd);
    const page = await (await fetch(host.url)).text();
    for (const [, path] of page.matchAll(/"(\.\/assets\/[^"]+)"/g))
      expect((await fetch(new URL(path, host.url))).status, path).toBe(200);
    expect((await host.seated('my-game'))[0].table.status).toBe('playing');
  },

  async 'builds a site, prints a rulebook and reviews'(folder) {
    copyTemplate(folder, 'boxed');
    await json(folder, 'build boxed --no-learning --out site.zip');
    expect(Object.keys(unzipSync(readFileSync(join(folder, 'site.zip'))))).toContain('index.html');
    expect(await json(folder, 'print boxed --only rules --out rules.pdf')).toMatchObject({
      warnings: [],
    });
    expect(text(folder, 'rules.pdf')).toMatch(/^%PDF/);
    await json(folder, 'review boxed --budget 2 --workers 1 --no-check --html review.html');
    expect(text(folder, 'review.html')).toContain('<svg');
  },

  async 'works out formulas, and draws charts'(folder) {
    const quick = '--games 4 --bots random --workers 1 --no-challenge';
    await run(folder, `${PLAYBENCH} simulate nyqist ${quick} --html report.html`);
    expect(text(folder, 'report.html')).toMatch(/<svg[^>]*class="plot/);
  },

  async 'reads workbooks, old sheets and maps'(folder) {
    write(folder, {
      'sheets.ts': SHEETS,
      'book.xlsx': workbook({
        Cards: [
          ['name', 'cost'],
          ['Fox', 2],
        ],
      }),
      'old.csv': Buffer.from('name,cost\nK\xe4se \x80,3\n', 'latin1'),
      'one.tmx': MAP,
    });
    await json(folder, 'perft sheets.ts --depth 1');
    expect(JSON.parse(text(folder, 'rows.json'))).toEqual([
      { name: 'Fox', cost: 2 },
      { name: 'Käse €', cost: 3 },
    ]);
    expect(await json(folder, 'map one.tmx')).toMatchObject({
      layers: [{ name: 'Floor', cells: [[0, 0, 1]] }],
    });
  },

  async 'translates, and handles pieces'(folder) {
    write(folder, { 'kit.js': KIT });
    expect(await run(folder, 'node kit.js')).toBe('Spielen function\n');
  },
};
