import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { InputError, messageOf } from '../../engine/errors.ts';
import { LENT } from '../module-hooks.ts';
import { sheets } from '../vite.ts';

/** An author's rules as one module, with their sheets and packages. A worker lends it Playbench and zod. */
export async function bundleRules(location: string): Promise<string> {
  const result = await build({
    ...{ configFile: false, envDir: false, publicDir: false, logLevel: 'silent' },
    plugins: [sheets()],
    ssr: { noExternal: true },
    build: {
      ...{ ssr: fileURLToPath(location), write: false, minify: false },
      rolldownOptions: { external: LENT, output: { format: 'es', codeSplitting: false } },
    },
  }).catch((error: unknown) => {
    throw new InputError(`The rules can't be bundled for the workers: ${messageOf(error)}`);
  });
  return [result].flat().flatMap((one) => ('output' in one ? one.output[0].code : []))[0];
}
