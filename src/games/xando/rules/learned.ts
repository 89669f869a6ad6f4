// What `npm run evidence teach` learned, and the rules that it holds for.
import { ValueNet } from '../../../ai/index.ts';
import classic from '../content/learned-classic.json' with { type: 'json' };
import withPowers from '../content/learned-powers.json' with { type: 'json' };
import { optionsSchema, type Options } from './options.ts';

const numbersOf = ({ health, boardDamage, library, powers }: Options) =>
  JSON.stringify([health, boardDamage, library, powers]);

export function learnedNet(options: Options): ValueNet | undefined {
  if (options.mode === 'classic') return new ValueNet(classic);
  const isUsual = numbersOf(options) === numbersOf(optionsSchema.parse({}));
  return isUsual ? new ValueNet(withPowers) : undefined;
}
