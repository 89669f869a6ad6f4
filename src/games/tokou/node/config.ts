import { z } from 'zod';
import { InputError, parseData } from '../../../engine/index.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Config {
  readonly chainUrl: string;
  readonly chainId: number;
  readonly collection: `0x${string}`;
  /** In points. */
  readonly reward: number;
  readonly dailyCap: number;
  readonly exportPassword: string | undefined;
}

export const PREFIX = 'PLAYBENCH_TOKOU_';

const ADDRESS_ADVICE = 'give an address: 0x and 40 hexadecimal digits';

export const addressSchema = z.templateLiteral(['0x', z.string().regex(/^[0-9a-fA-F]{40}$/)], {
  error: ADDRESS_ADVICE,
});

function whole(fallback: number, max: number) {
  return z.coerce.number({ error: 'give a whole number' }).int().min(1).max(max).default(fallback);
}

/** `undefined` if Holders' mode is off. */
export function readConfig(environment: Environment): Config | undefined {
  const read = <T>(name: string, schema: z.ZodType<T>) =>
    parseData(schema, environment[PREFIX + name]?.trim() || undefined, PREFIX + name);
  const chainUrl = read(
    'CHAIN_URL',
    z.url({ protocol: /^https?$/, error: 'give an http or https address' }).optional(),
  );
  const collection = read('COLLECTION', addressSchema.optional());
  if (!chainUrl && !collection) return undefined;
  if (!chainUrl || !collection)
    throw new InputError(`Holders' mode needs both ${PREFIX}CHAIN_URL and ${PREFIX}COLLECTION.`);
  return {
    chainUrl,
    collection,
    chainId: read('CHAIN_ID', whole(1, Number.MAX_SAFE_INTEGER)),
    reward: read('REWARD', whole(10, 1e6)),
    dailyCap: read('DAILY_CAP', whole(50, 1e9)),
    exportPassword: read(
      'EXPORT_PASSWORD',
      z.string().min(16, 'use at least 16 characters').optional(),
    ),
  };
}
