import { Redis } from 'ioredis';
import { InputError, messageOf } from '../../engine/errors.ts';

const RETRY_MS = 500;

/** The address without its user and password, which is all that may be printed. */
export function shownAddress(url: string, flag: string): string {
  const parsed = URL.parse(url);
  if (parsed && /^rediss?:$/.test(parsed.protocol) && parsed.host)
    return `${parsed.protocol}//${parsed.host}`;
  throw new InputError(
    `${flag}: give an address such as redis://host:6379, or rediss://:password@host:6380 for TLS.`,
  );
}

/** Refuses a Redis that can't be used now. Once connected, commands wait out any outage, of which `note` is told. */
export async function connect(
  url: string,
  flag: string,
  note: (text: string) => void,
): Promise<Redis> {
  const address = shownAddress(url, flag);
  const redis = new Redis(url, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MS,
  });
  let problem: unknown;
  redis.on('error', (error) => (problem ??= error));
  try {
    await redis.connect();
  } catch (error) {
    redis.disconnect();
    throw new InputError(`${flag}: ${address} can't be used: ${messageOf(problem ?? error)}`);
  }
  let isLost = false;
  redis.on('reconnecting', () => {
    if (!isLost) note(`${address} is out of reach. Waiting for it.`);
    isLost = true;
  });
  redis.on('ready', () => {
    if (isLost) note(`${address} is back.`);
    isLost = false;
  });
  return redis;
}
