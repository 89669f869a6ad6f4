import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts';
import { startChain } from '../tests/tokou/chain.ts';
import { button, expectAccessible, test } from './arcade.ts';
import { afterFight, cardsIn, playTurn } from './tokou-table.ts';

/** Gives the page a wallet with a new key, and signs in with it. */
async function signIn(page, url) {
  const account = privateKeyToAccount(generatePrivateKey());
  await page.exposeFunction('askWallet', ({ method, params }) =>
    method === 'personal_sign'
      ? account.signMessage({ message: { raw: params[0] } })
      : [account.address],
  );
  await page.addInitScript('window.ethereum = { request: (call) => askWallet(call) }');
  await page.goto(`${url}#/online`);
  await page.getByRole('link', { name: 'Tokou Fight: Ranked matches' }).click();
  await button(page, 'Sign in with Ethereum').click();
  return account.address;
}

test('two holders sign in and fight online, and the winner is on the leaderboard', async ({
  page,
  browser,
}, info) => {
  const chain = await startChain();
  const args = [
    'bin/playbench.js',
    'serve',
    '--port',
    '0',
    '--data',
    info.outputPath('data'),
    'tokou',
  ];
  const server = spawn(process.execPath, args, {
    env: { ...process.env, DATABASE_URL: '', REDIS_URL: '', ...chain.variables },
  });
  const rivals = await browser.newContext({ reducedMotion: 'reduce' });
  try {
    const [url] = /http:\S+/.exec(await once(server.stdout, 'data'));
    const rival = await rivals.newPage();
    await chain.mint(await signIn(page, url));
    const newcomer = await signIn(rival, url);
    await button(rival, 'Find a ranked match').click();
    await expect(rival.getByText('this wallet holds none')).toBeVisible();
    await chain.mint(newcomer);
    await expectAccessible(page);
    for (const one of [page, rival]) await button(one, 'Find a ranked match').click();

    await playTurn(page);
    await expect(page.getByText('Your plan is in')).toBeVisible();
    await expect(cardsIn(page, 'hand').first()).toBeDisabled();
    expect(page.url()).toMatch(/#\/online\/\w{4}-\w{4}$/);
    await playTurn(rival);
    for (const one of [page, rival]) await afterFight(one, 1);
    await expect(cardsIn(page, 'plan')).toHaveCount(0);

    await button(rival, 'Resign').click();
    await button(rival, 'Yes, resign').click();
    await page.getByRole('dialog').getByRole('link', { name: 'Ranked matches' }).click();
    await expect(page.getByRole('row', { name: /\(you\) 1 10$/ })).toBeVisible();
  } finally {
    await rivals.close();
    server.kill();
    await chain.stop();
  }
});
