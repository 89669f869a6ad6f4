import { InputError, messageOf } from '../../engine/errors.ts';
import { bundleModule } from '../bundle-module.ts';
import { LENT } from '../module-hooks.ts';

/** An author's rules as one module, with their sheets and packages. A worker lends it Playbench and zod. */
export async function bundleRules(location: string): Promise<string> {
  const [code] = await bundleModule(location, {
    ssr: { noExternal: true },
    minify: false,
    rolldownOptions: { external: LENT, output: { format: 'es', codeSplitting: false } },
  }).catch((error: unknown) => {
    throw new InputError(`The rules can't be bundled for the workers: ${messageOf(error)}`);
  });
  return code;
}
