import { fileURLToPath } from 'node:url';
import type { BuildOptions, SSROptions } from 'vite';
import { sheets } from './vite.ts';

type Settings = Pick<BuildOptions, 'minify' | 'rolldownOptions'> & { readonly ssr?: SSROptions };

/** An author's module with its sheets, bundled in memory: the text of each file, or '' for one that is not code. */
export async function bundleModule(location: string, { ssr, ...settings }: Settings) {
  const { build } = await import('vite');
  const result = await build({
    ...{ configFile: false, envDir: false, publicDir: false, logLevel: 'silent', ssr },
    plugins: [sheets()],
    build: { ssr: fileURLToPath(location), write: false, ...settings },
  });
  const files = [result].flat().flatMap((one) => ('output' in one ? one.output : []));
  return files.map((file) => (file.type === 'chunk' ? file.code : ''));
}
