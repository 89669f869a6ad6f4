import { z } from 'zod';
import { InputError } from '../../../../engine/index.ts';
import { ranked } from './client.ts';

declare global {
  interface Window {
    /** A wallet's EIP-1193 provider. */
    ethereum?: { request(call: { method: string; params?: unknown[] }): Promise<unknown> };
  }
}

function hexOf(text: string): string {
  const bytes = new TextEncoder().encode(text);
  return `0x${Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

async function askWallet<T>(schema: z.ZodType<T>, method: string, params?: unknown[]): Promise<T> {
  if (!window.ethereum)
    throw new InputError('This browser has no Ethereum wallet. Add one, and reload the page.');
  const answer = schema.safeParse(
    await window.ethereum.request({ method, params }).catch(() => undefined),
  );
  if (!answer.success) throw new InputError('The wallet declined, so you are not signed in.');
  return answer.data;
}

/** Asks the wallet for its address and one signature, and never for a transaction. */
export async function signInWithWallet(): Promise<void> {
  const [address] = await askWallet(z.array(z.string()).min(1), 'eth_requestAccounts');
  const { message } = await ranked.challenge(address);
  await ranked.signIn(
    message,
    await askWallet(z.string(), 'personal_sign', [hexOf(message), address]),
  );
}
