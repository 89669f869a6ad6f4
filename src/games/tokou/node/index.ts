import type { Extension } from '../../../server/index.ts';
import { readConfig, type Environment } from './config.ts';

/** Holders' mode. Unless it is configured, it loads no chain library and makes no tables. */
export function extensionFrom(environment: Environment): Extension {
  const config = readConfig(environment);
  return async (host) => {
    if (!config) return { routes: { 'GET ranked': () => Promise.resolve({ enabled: false }) } };
    const { startHolders } = await import('./holders.ts');
    return startHolders(host, config);
  };
}
