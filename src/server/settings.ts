import { z } from 'zod';
import { parseData } from '../engine/parse.ts';

const DAY_SECONDS = 86_400;

function count(fallback: number, min: number, max: number) {
  return z.coerce
    .number({ error: 'give a whole number' })
    .int()
    .min(min)
    .max(max)
    .default(fallback);
}

function amount(fallback: number, min: number, max: number) {
  return z.coerce.number({ error: 'give a number' }).min(min).max(max).default(fallback);
}

const origin = z
  .url({ protocol: /^https?$/, error: 'give origins such as https://play.example.org' })
  .transform((url) => new URL(url).origin);

function splitAtCommas(value: unknown): unknown {
  return typeof value === 'string' ? value.split(',').map((part) => part.trim()) : value;
}

/** docs/hosting/hosting.md or docs/studying/playtests.md says what each is for. */
const fields = {
  databaseUrl: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'it must start with postgres://')
    .optional(),
  redisUrl: z
    .string()
    .regex(/^rediss?:\/\//, 'it must start with redis:// or rediss://')
    .optional(),
  peerHost: z.string().min(1).optional(),
  origins: z.preprocess(splitAtCommas, z.array(origin)).default([]),
  designerKey: z
    .string()
    .regex(/^[!-~]{16,200}$/, 'give 16 to 200 letters, digits or signs of ASCII, without spaces')
    .optional(),
  proxies: count(0, 0, 10),
  logLevel: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  newDefaults: z.union([z.boolean(), z.stringbool()], 'give 1 or 0').default(false),

  idleSeconds: amount(60, 0, DAY_SECONDS),
  keepDays: amount(30, 0.00001, 36_500),
  abandonSeconds: amount(60, 0, DAY_SECONDS),
  graceSeconds: amount(10, 0, 3600),
  botSeconds: amount(3, 0.05, 60),
  botPauseSeconds: amount(0.8, 0, 60),
  rulesSeconds: amount(1, 0.05, 60),

  messageBytes: count(16_384, 8192, 1e6),
  messagesPerSecond: count(20, 1, 1e6),
  optionBytes: count(262_144, 1024, 16e6),
  requestsPerMinute: count(600, 1, 1e9),
  newMatchesPerHour: count(120, 1, 1e9),
  matchesPerClient: count(20, 1, 1e9),
  openMatches: count(5000, 1, 1e6),
  spectators: count(50, 1, 10_000),
  movesPerMatch: count(20_000, 1, 1e6),

  playtestBytes: count(1_000_000, 1024, 16e6),
  playtestsPerMinute: count(1200, 1, 1e9),
  newTestersPerHour: count(120, 1, 1e9),
  matchesPerTester: count(500, 1, 1e6),
  matchesPerRound: count(50_000, 1, 100_000),
  roundMegabytes: amount(500, 0.001, 2000),
  replaySeconds: amount(10, 0.05, 600),
};

const settingsSchema = z.strictObject(fields).refine((all) => !all.redisUrl || all.databaseUrl, {
  error: 'REDIS_URL needs DATABASE_URL too, since the processes must share one database',
});

export type Settings = z.output<typeof settingsSchema>;

export function resolveSettings(given: Partial<Settings>): Settings {
  return parseData(settingsSchema, given, 'Bad setting');
}

/** `idleSeconds` is `PLAYBENCH_IDLE_SECONDS`. The two URLs go by the names that hosts give them. */
export function variableOf(setting: string): string {
  const words = setting.replace(/[A-Z]/g, '_$&').toUpperCase();
  return setting.endsWith('Url') ? words : `PLAYBENCH_${words}`;
}

/** Reads the settings from environment variables. An empty variable counts as unset. */
export function readSettings(environment: Readonly<Record<string, string | undefined>>): Settings {
  const given: Record<string, unknown> = {};
  for (const [setting, schema] of Object.entries<z.ZodType>(fields)) {
    const variable = variableOf(setting);
    const text = environment[variable]?.trim();
    if (text) given[setting] = parseData(schema, text, variable);
  }
  return parseData(settingsSchema, given, 'Bad setting');
}
