// What `npm run evidence teach` learned, and the rules that it holds for.
import { ValueNet } from '../../../ai/index.ts';
import weights from '../content/learned.json' with { type: 'json' };
import { optionsSchema, type Options } from './options.ts';

const numbersOf = (options: Options) => JSON.stringify({ ...options, fighters: undefined });

export function learnedNet(options: Options): ValueNet | undefined {
  const isUsual = numbersOf(options) === numbersOf(optionsSchema.parse({}));
  return isUsual ? new ValueNet(weights) : undefined;
}
