import { expect, onTestFinished, test } from 'vitest';
import { startChain } from '../tokou/chain.ts';
import { openClub } from '../tokou/club.ts';
import { startPostgres } from './services.ts';

test("on PostgreSQL, Holders' mode credits each win once and keeps to the cap", async () => {
  const postgres = await startPostgres();
  onTestFinished(async () => void (await postgres.remove()));
  const chain = await startChain();
  onTestFinished(async () => void (await chain.stop()));
  const variables = { ...chain.variables, PLAYBENCH_TOKOU_DAILY_CAP: '15' };
  const club = await openClub(variables, { databaseUrl: await postgres.newDatabase() });
  const members = [await club.member(), await club.member()];
  for (const { address } of members) await chain.mint(address);
  const matches = [await club.pair(...members), await club.pair(...members)];
  await Promise.all(matches.map(([, loser]) => loser.do('resign')));
  await Promise.all([0, 1, 0, 1].map((index) => members[index].ask('account')));
  expect((await club.ask('ranked')).leaderboard).toEqual([
    { address: members[0].address, balance: 15, wins: 2 },
  ]);
});
