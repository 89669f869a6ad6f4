import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts';
import { expect, onTestFinished } from 'vitest';
import { extensionFrom } from '../../src/games/tokou/node/index.ts';
import tokou from '../../src/games/tokou/rules/index.ts';
import { runTask, startServer } from '../../src/server/index.ts';
import { Api } from '../../src/web/online/api.ts';
import { tempFolder } from '../server/harness.ts';
import { crowd } from '../server/visitor.ts';

/** A server in this process under these variables, and wallets that talk to it. */
export async function openClub(variables, settings = {}) {
  const dataFolder = tempFolder();
  const base = new URL('http://127.0.0.1/');
  const start = async (changes) => {
    const started = await startServer({
      games: [tokou],
      extensions: { tokou: extensionFrom({ ...variables, ...changes }) },
      dataFolder,
      settings: { logLevel: 'silent', messagesPerSecond: 1e5, ...settings },
      offload: async (task) => runTask(tokou, task),
    });
    base.href = started.url;
    return started;
  };
  let server = await start();
  const people = crowd(new Api(base));
  onTestFinished(async () => {
    people.disperse();
    await server.close();
  });

  async function ask(path, body, bearer = '') {
    const response = await fetch(new URL(`api/v1/games/tokou/${path}`, base), {
      method: body ? 'POST' : 'GET',
      headers: { 'Content-Type': 'application/json', Authorization: `Bearer ${bearer}` },
      body: body && JSON.stringify(body),
    });
    return response.headers.get('content-type').includes('json')
      ? response.json()
      : response.text();
  }

  /** A wallet's answer to a challenge, which it may change first. */
  async function signed(wallet, change = (message) => message) {
    const message = change((await ask('ranked/challenge', { address: wallet.address })).message);
    return { message, signature: await wallet.signMessage({ message }) };
  }

  async function member() {
    const wallet = newWallet();
    const { session } = await ask('ranked/sign-in', await signed(wallet));
    const own = (path, body) => ask(`ranked/${path}`, body, session);
    return {
      address: wallet.address,
      ask: own,
      enter: (fighter = 'kaen') => own('enter', { fighter }),
    };
  }

  /** Queues two members, and returns them at their seats. */
  async function pair(...members) {
    const entries = await Promise.all(
      members.map((one, index) => one.enter(['suzu', 'goro'][index])),
    );
    const poll = () => Promise.all(members.map((one, index) => one.ask('poll', entries[index])));
    await poll();
    const [{ match }, other] = await poll();
    expect(other).toEqual({ match: expect.stringMatching(match) });
    return Promise.all(entries.map(({ token }) => people.visit(match, token)));
  }

  async function restart(changes) {
    people.disperse();
    await server.close();
    server = await start(changes);
  }

  return { ...people, dataFolder, ask, signed, member, pair, restart };
}

export const newWallet = () => privateKeyToAccount(generatePrivateKey());
