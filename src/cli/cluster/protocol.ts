// What a command and its workers keep in Redis. Each job has a queue of its own, so that all of it can be removed at the end.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deserialize, serialize } from 'node:v8';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { z } from 'zod';
import { isRecord } from '../../engine/json.ts';

export const PREFIX = 'playbench-lab';
/** The ids of the jobs that want workers. */
export const JOBS = `${PREFIX}:jobs`;
/** Each side says this often that it is still there. */
export const BEAT_MS = 500;
/** A job whose command has been silent for this long was killed, and workers remove it. */
export const JOB_SECONDS = 15;

export const keysOf = (id: string) => ({
  notice: `${PREFIX}:notice:${id}`,
  rules: `${PREFIX}:rules:${id}`,
  crew: `${PREFIX}:crew:${id}`,
});

export const noticeSchema = z.object({
  version: z.string(),
  /** A built-in game's id, or else the SHA-256 of an author's bundled rules. */
  game: z.string().regex(/^[\w-]+$/),
  isBundled: z.boolean(),
  patience: z.number(),
});

export type Notice = z.infer<typeof noticeSchema>;

/** What a worker says of itself to one job. `beat` changes for as long as it lives. */
export const memberSchema = z.object({
  name: z.string(),
  version: z.string(),
  threads: z.int().min(0),
  beat: z.number(),
});

export const hashOf = (content: string | Buffer) =>
  createHash('sha256').update(content).digest('hex');

/** Results are the same only under the same code, so a version is a digest of all that plays a game. */
export function ownVersion(): string {
  const root = fileURLToPath(new URL('../..', import.meta.url));
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) =>
      /^(engine|ai|lab|tabletop|tiled|games|cli\/cluster)\/.*\.js(on)?$/.test(path),
    );
  return hashOf(Buffer.concat(files.sort().map((path) => readFileSync(join(root, path))))).slice(
    0,
    12,
  );
}

/** Batches hold typed arrays, and numbers that JSON would change. */
export const pack = (value: object) => serialize(value).toString('base64');

export const unpack = <Value>(text: string) =>
  z.custom<Value>(isRecord).parse(deserialize(Buffer.from(text, 'base64')));

export function openQueue(redis: Redis, id: string) {
  // A result is an event. One that is trimmed before it was read is only asked for again.
  const queue = new Queue<string, string>(id, {
    connection: redis,
    prefix: PREFIX,
    streams: { events: { maxLen: 500 } },
  });
  return queue.on('error', () => undefined);
}

export async function removeJob(redis: Redis, id: string): Promise<void> {
  const queue = openQueue(redis, id);
  await queue.waitUntilReady();
  await redis.del(...Object.values(keysOf(id)));
  await queue.obliterate({ force: true });
  await queue.close();
  await redis.srem(JOBS, id);
}
