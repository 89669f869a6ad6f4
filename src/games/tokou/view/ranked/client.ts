import { z } from 'zod';
import { InputError } from '../../../../engine/index.ts';
import { accountSchema, termsSchema } from '../../rules/ranked.ts';

const PATIENCE_MS = 30_000;
/** It lasts as long as the tab, and stays out of backups. */
const SESSION_KEY = 'tokou-session';

const refusalSchema = z.object({ code: z.string(), reason: z.string() });

async function ask<T>(schema: z.ZodType<T>, path: string, body?: object): Promise<T> {
  const session = sessionStorage.getItem(SESSION_KEY);
  const response = await fetch(`api/v1/games/tokou/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: {
      'Content-Type': 'application/json',
      ...(session && { Authorization: `Bearer ${session}` }),
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => undefined);
  const data: unknown = await response?.json().catch(() => undefined);
  if (response?.ok && schema.safeParse(data).success) return schema.parse(data);
  const refusal = refusalSchema.safeParse(data).data;
  if (refusal?.code === 'wrong-token') sessionStorage.removeItem(SESSION_KEY);
  throw new InputError(refusal?.reason ?? "Ranked matches need a server, and it can't be reached.");
}

export const isSignedIn = () => sessionStorage.getItem(SESSION_KEY) !== null;

export const ranked = {
  terms: () => ask(termsSchema, 'ranked'),
  account: () => ask(accountSchema, 'ranked/account'),
  challenge: (address: string) =>
    ask(z.object({ message: z.string() }), 'ranked/challenge', { address }),
  async signIn(message: string, signature: string) {
    const { session } = await ask(z.object({ session: z.string() }), 'ranked/sign-in', {
      message,
      signature,
    });
    sessionStorage.setItem(SESSION_KEY, session);
  },
  signOut: () =>
    ask(z.unknown(), 'ranked/sign-out', {}).finally(() => sessionStorage.removeItem(SESSION_KEY)),
  enter: (fighter: string) => ask(z.object({ token: z.string() }), 'ranked/enter', { fighter }),
  poll: (token: string) =>
    ask(z.object({ match: z.string().nullable() }), 'ranked/poll', { token }),
  leave: () => ask(z.unknown(), 'ranked/leave', {}),
};
