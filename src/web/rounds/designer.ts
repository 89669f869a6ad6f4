import { InputError } from '../../engine/errors.ts';
import { ApiError } from '../../engine/online/ask.ts';
import { DesignerApi } from '../../lab/playtests/rounds/designer-api.ts';
import { t } from '../../ui/language/words.ts';
import { api } from '../online/arcade-server.ts';

/** Not in a store, since backups are passed around. */
const KEY = 'playbench-designer-key';

export const designerApi = () => new DesignerApi(api.ask, localStorage.getItem(KEY) ?? '');

export async function keepKey(key: string): Promise<void> {
  await new DesignerApi(api.ask, key).list();
  localStorage.setItem(KEY, key);
}

export const forgetKey = () => localStorage.removeItem(KEY);

/** What `read` gives, or `undefined` if this browser lacks the key. */
export function withKey<T>(read: (designer: DesignerApi) => Promise<T>): Promise<T | undefined> {
  if (localStorage.getItem(KEY) === null) return Promise.resolve(undefined);
  return read(designerApi()).catch((error: unknown) => {
    if (!(error instanceof ApiError)) throw error;
    if (error.code === 'wrong-token') return undefined;
    const noServer = t('Playtest rounds need a server. Start one with playbench serve.');
    const isMissing = error.code === 'no-server' || error.message === 'There is no such route.';
    throw new InputError(isMissing ? noServer : error.message);
  });
}
