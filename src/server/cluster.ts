import { LocalDriver, LocalPresence } from '@colyseus/core';
import type { MatchMakerDriver, Presence } from '@colyseus/core';
import type { Logger } from 'pino';
import { z } from 'zod';
import { InputError, messageOf } from '../engine/errors.ts';

/** A process's address is forgotten this long after its last announcement. */
const ADDRESS_SECONDS = 60;

/** A connection that owes an answer for this long is replaced, and its commands are sent again. */
const SILENCE_MS = 10_000;

const addressSchema = z.object({ host: z.string(), port: z.int() });

export type Address = z.infer<typeof addressSchema>;

/** How this process meets the others. */
export interface Cluster {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
  /** False while Redis can't be reached. */
  readonly connected: boolean;
  announce(processId: string, address: Address): Promise<void>;
  addressOf(processId: string): Promise<Address | undefined>;
}

export function alone(): Cluster {
  return {
    presence: new LocalPresence(),
    driver: new LocalDriver(),
    connected: true,
    announce: () => Promise.resolve(),
    addressOf: () => Promise.resolve(undefined),
  };
}

export async function joinCluster(url: string, log: Logger): Promise<Cluster> {
  const { Redis } = await import('ioredis');
  const { RedisDriver } = await import('@colyseus/redis-driver');
  const { RedisPresence } = await import('@colyseus/redis-presence');
  // Colyseus leaves some commands unawaited, so they must wait out an outage rather than fail.
  const redis = new Redis(url, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    socketTimeout: SILENCE_MS,
  });
  let problem: string | undefined;
  redis.on('error', (error) => (problem = messageOf(error)));
  try {
    await redis.connect();
  } catch (error) {
    redis.disconnect();
    throw new InputError(`REDIS_URL: Redis can't be reached: ${problem || messageOf(error)}.`);
  }
  const listings = redis.duplicate();
  listings.on('error', (error) => log.warn({ problem: error.message }, 'Redis was cut off'));
  const presence = new (class extends RedisPresence {
    readonly listener = this.sub;
  })(redis);
  const keyOf = (processId: string) => `playbench:address:${processId}`;
  return {
    presence,
    driver: new RedisDriver(listings),
    get connected() {
      return redis.status === 'ready';
    },
    async announce(processId, address) {
      await Promise.all([
        redis.setex(keyOf(processId), ADDRESS_SECONDS, JSON.stringify(address)),
        // A connection that only listens would otherwise never notice that it has gone silent.
        presence.listener.ping(),
      ]);
    },
    async addressOf(processId) {
      const text = await redis.get(keyOf(processId));
      return text === null ? undefined : addressSchema.parse(JSON.parse(text));
    },
  };
}
