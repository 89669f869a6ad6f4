import { join } from 'node:path';
import Libsql from 'libsql';
import { createSiweMessage, parseSiweMessage } from 'viem/siwe';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { extensionFrom } from '../../src/games/tokou/node/index.ts';
import { notation } from '../../src/games/tokou/rules/move.ts';
import { refused } from '../server/visitor.ts';
import { startChain } from './chain.ts';
import { newWallet, openClub } from './club.ts';

const PASSWORD = 'a-password-for-tests';
const ENTERED = { token: expect.any(String) };
const NO_TOKEN = refused('not-allowed', /this wallet holds none/);

let chain;
beforeAll(async () => void (chain = await startChain()));
afterAll(() => chain?.stop());

async function holders(club, count) {
  const members = await Promise.all(Array.from({ length: count }, club.member));
  for (const member of members) member.sell = await chain.mint(member.address);
  return members;
}

function setClock(time) {
  vi.useFakeTimers({ toFake: ['Date'], now: time, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
}

describe('configuration', () => {
  test('it is off by default, and free matches need nothing', async () => {
    const club = await openClub({});
    expect(await club.ask('ranked')).toEqual({ enabled: false });
    expect(await club.ask('ranked/enter', { fighter: 'kaen' })).toEqual(
      refused('not-found', /no such route/),
    );
    expect((await club.seated('tokou'))[0].table.status).toBe('playing');
  });

  test.each([
    [{ PLAYBENCH_TOKOU_COLLECTION: '' }, 'needs both'],
    [{ PLAYBENCH_TOKOU_COLLECTION: '0x12' }, 'PLAYBENCH_TOKOU_COLLECTION: give an address'],
    [{ PLAYBENCH_TOKOU_DAILY_CAP: 'lots' }, 'PLAYBENCH_TOKOU_DAILY_CAP: give a whole number'],
  ])('%o is refused at the start', (changes, cause) => {
    expect(() => extensionFrom({ ...chain.variables, ...changes })).toThrow(cause);
  });
});

describe('signing in', () => {
  test('a signature works once, even if it arrives twice at a time or after a restart', async () => {
    const club = await openClub(chain.variables, { origins: ['https://play.example.org'] });
    const proof = await club.signed(newWallet());
    expect(proof.message).toMatch(/^play\.example\.org wants you to sign in/);
    const replies = await Promise.all([1, 2].map(() => club.ask('ranked/sign-in', proof)));
    expect(replies.filter(({ session }) => session)).toHaveLength(1);
    await club.restart();
    expect(await club.ask('ranked/sign-in', proof)).toEqual(refused('wrong-token', /already used/));
  });

  test.each([
    ['http://arcade:4600', 'http://arcade:4600'],
    ['https://arcade', 'arcade'],
    ['http://[fd00::1]:4600', 'http://[fd00::1]:4600'],
  ])('on %s, the message names %s and is accepted', async (origin, site) => {
    const club = await openClub(chain.variables, { origins: [origin] });
    const proof = await club.signed(newWallet());
    const fields = { ...parseSiweMessage(proof.message), scheme: undefined, domain: 'a.org' };
    expect(proof.message).toBe(createSiweMessage(fields).replace('a.org', site));
    expect(await club.ask('ranked/sign-in', proof)).toEqual({ session: expect.any(String) });
  });

  test('a message for another site or chain, an invented nonce and a stranger’s signature are refused', async () => {
    const club = await openClub(chain.variables);
    const wallet = newWallet();
    const changed = async (from, to) =>
      club.ask('ranked/sign-in', await club.signed(wallet, (text) => text.replace(from, to)));
    expect(await changed(/^\S+/, 'other.example')).toEqual(refused('wrong-token', /another site/));
    expect(await changed(/^http:/, 'https:')).toEqual(refused('wrong-token', /another site/));
    expect(await changed(/Chain ID: \d+/, 'Chain ID: 1')).toEqual(
      refused('wrong-token', /another chain/),
    );
    expect(await changed(/Nonce: \w+/, 'Nonce: 12345678')).toEqual(
      refused('wrong-token', /already used/),
    );
    expect(await changed(/\nExpiration.*/, '')).toEqual(refused('wrong-token', /expired/));
    const { message } = await club.signed(wallet);
    const signature = await newWallet().signMessage({ message });
    expect(await club.ask('ranked/sign-in', { message, signature })).toEqual(
      refused('wrong-token', /not from the address/),
    );
    expect(await club.ask('ranked/enter', { fighter: 'kaen' })).toEqual(
      refused('wrong-token', /Sign in/),
    );
  });

  test('messages, nonces and sessions expire', async () => {
    const club = await openClub(chain.variables);
    const member = await club.member();
    const late = await club.signed(newWallet());
    const stretched = await club.signed(newWallet(), (text) =>
      text.replace(/Expiration Time: \d{4}/, 'Expiration Time: 2999'),
    );
    setClock(Date.now() + 13 * 3_600_000);
    expect(await club.ask('ranked/sign-in', late)).toEqual(
      refused('wrong-token', /message has expired/),
    );
    expect(await club.ask('ranked/sign-in', stretched)).toEqual(
      refused('wrong-token', /or has expired/),
    );
    expect(await member.ask('account')).toEqual(refused('wrong-token', /Sign in/));
  });
});

describe('entry', () => {
  test('a holder enters; a non-holder and a former holder do not', async () => {
    const club = await openClub(chain.variables);
    const [holder] = await holders(club, 1);
    expect(await holder.enter()).toEqual(ENTERED);
    expect(await (await club.member()).enter()).toEqual(NO_TOKEN);
    await holder.sell();
    expect(await holder.enter()).toEqual(NO_TOKEN);
  });

  test('one who sells the token while waiting gets no match', async () => {
    const club = await openClub(chain.variables);
    const [seller, keeper] = await holders(club, 2);
    const entries = [await seller.enter(), await keeper.enter()];
    await seller.sell();
    expect(await seller.ask('poll', entries[0])).toEqual(NO_TOKEN);
    expect(await keeper.ask('poll', entries[1])).toEqual({ match: null });
  });

  test('polls that come at once store one match', async () => {
    const club = await openClub(chain.variables);
    await club.pair(...(await holders(club, 2)));
    const file = new Libsql(join(club.dataFolder, 'matches.sqlite'));
    onTestFinished(() => void file.close());
    expect(file.prepare('select id from matches').all()).toHaveLength(1);
  });

  test('with the chain out of reach, or wrongly named, entry is refused with the cause', async () => {
    const stopped = await startChain();
    await stopped.stop();
    const club = await openClub(stopped.variables);
    const [holder] = await holders(club, 1);
    expect(await holder.enter()).toEqual(refused('unavailable', /the chain can't be reached/));
    await club.restart({ ...chain.variables, PLAYBENCH_TOKOU_CHAIN_ID: '1' });
    expect(await holder.enter()).toEqual(refused('unavailable', /is on chain 31337/));
    await club.restart({ ...chain.variables, PLAYBENCH_TOKOU_COLLECTION: holder.address });
    expect(await holder.enter()).toEqual(refused('unavailable', /no ERC-721 collection/));
  });
});

describe('rewards', () => {
  const variables = () => ({
    ...chain.variables,
    PLAYBENCH_TOKOU_DAILY_CAP: '15',
    PLAYBENCH_TOKOU_EXPORT_PASSWORD: PASSWORD,
  });
  const exported = async (club) =>
    (await club.ask('ranked/ledger.csv', undefined, PASSWORD)).trim().split('\r\n');

  test('a knock-out is credited once, through a restart and many askers, and there is no rematch', async () => {
    const club = await openClub(variables());
    const members = await holders(club, 2);
    const [winner, loser] = await club.pair(...members);
    expect(winner.known.terms.options.fighters[winner.known.viewer]).toBe('suzu');
    expect(winner.known.terms.bots).toEqual([]);
    while (!winner.frame.outcome) {
      await (winner.frame.moves.length > 0
        ? winner.play(notation.format(winner.frame.moves[0]))
        : loser.play('commit'));
      await winner.sync();
    }
    expect(await winner.send('rematch')).toEqual(refused('not-allowed', /no rematch/));
    await club.restart();
    const accounts = await Promise.all([0, 0, 0, 1].map((index) => members[index].ask('account')));
    expect(accounts.map(({ balance }) => balance)).toEqual([10, 10, 10, 0]);
    await club.restart();
    expect((await club.ask('ranked')).leaderboard).toEqual([
      { address: members[0].address, balance: 10, wins: 1 },
    ]);
    expect(await exported(club)).toEqual([
      'time,match,address,points',
      expect.stringContaining(`Z,${winner.id},${members[0].address},10`),
    ]);
    expect(await club.ask('ranked/ledger.csv', undefined, 'guess')).toEqual(
      refused('wrong-token', /password/),
    );
  });

  test('points stop at the daily cap, and start again the next day', async () => {
    setClock(new Date('2031-05-01T20:00Z'));
    const club = await openClub(variables());
    const members = await holders(club, 2);
    const win = async () => {
      await (await club.pair(...members))[1].do('resign');
      return members[0].ask('account');
    };
    expect([await win(), await win(), await win()].map(({ balance }) => balance)).toEqual([
      10, 15, 15,
    ]);
    vi.setSystemTime(new Date('2031-05-02T00:01Z'));
    expect(await win()).toMatchObject({ balance: 25, wins: 4, today: 10 });
    expect((await exported(club)).map((line) => line.split(',')[3])).toEqual([
      'points',
      '10',
      '5',
      '0',
      '10',
    ]);
  });
});
