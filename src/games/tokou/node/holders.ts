import { z } from 'zod';
import { resolveOptions } from '../../../engine/index.ts';
import { digest, Refusal, type Extended, type ExtensionHost } from '../../../server/index.ts';
import { tokou } from '../rules/game.ts';
import type { Terms } from '../rules/ranked.ts';
import { holdingCheck } from './chain.ts';
import { addressSchema, PREFIX, type Config } from './config.ts';
import { Ledger } from './ledger.ts';
import { Queue } from './queue.ts';
import { SignIn } from './sign-in.ts';
import { openTables } from './tables.ts';

const challengeSchema = z.strictObject({ address: addressSchema });
const signedSchema = z.strictObject({
  message: z.string().max(2000),
  signature: z.string().max(2000),
});
const entrySchema = z.strictObject({ fighter: z.enum(Object.keys(resolveOptions(tokou).cards)) });
const pollSchema = z.strictObject({ token: z.string().max(200) });

/** The routes of Holders' mode, which docs/hosting/holders.md describes. */
export async function startHolders(host: ExtensionHost, config: Config): Promise<Extended> {
  const { chainId, collection, reward, dailyCap, exportPassword } = config;
  const db = await openTables(host);
  const signIn = new SignIn(db, chainId);
  const queue = new Queue(db, host, holdingCheck(config, host.log));
  const ledger = new Ledger(db, host, config);
  return {
    page: { name: 'ranked', title: 'Ranked matches' },
    async chore() {
      await signIn.forgetExpired();
      await queue.forgetOld();
      await ledger.settle();
    },
    routes: {
      'GET ranked': async (): Promise<Terms> => ({
        enabled: true,
        chainId,
        collection,
        reward,
        dailyCap,
        leaderboard: await ledger.leaderboard(),
      }),
      'POST ranked/challenge': async (request) => ({
        message: await signIn.challenge(request.body(challengeSchema).address, request.origin),
      }),
      async 'POST ranked/sign-in'(request) {
        const { message, signature } = request.body(signedSchema);
        return { session: await signIn.verify(message, signature, request.origin) };
      },
      async 'POST ranked/sign-out'({ bearer }) {
        await signIn.signOut(bearer);
        return { ok: true };
      },
      async 'GET ranked/account'({ bearer }) {
        const address = await signIn.addressOf(bearer);
        await ledger.settle(address);
        return ledger.account(address);
      },
      async 'POST ranked/enter'(request) {
        const address = await signIn.addressOf(request.bearer);
        return { token: await queue.enter(address, request.body(entrySchema).fighter) };
      },
      async 'POST ranked/poll'(request) {
        const address = await signIn.addressOf(request.bearer);
        return { match: await queue.poll(address, request.body(pollSchema).token) };
      },
      async 'POST ranked/leave'({ bearer }) {
        await queue.leave(await signIn.addressOf(bearer));
        return { ok: true };
      },
      async 'GET ranked/ledger.csv'({ bearer = '' }) {
        if (!exportPassword)
          throw new Refusal(
            'not-allowed',
            `The export is off until ${PREFIX}EXPORT_PASSWORD is set.`,
          );
        // Digests are compared, so the time that it takes tells nothing of the password.
        if (digest(bearer) !== digest(exportPassword))
          throw new Refusal('wrong-token', 'That is not the export password.');
        await ledger.settle();
        return ledger.toCsv();
      },
    },
  };
}
