// Fetches what lies beside an author's rules.
import { InputError } from '../../engine/errors.ts';
import { isRecord } from '../../engine/json.ts';
import type { Guest } from '../../engine/online/lineup.ts';
import bold from '../../faces/fonts/bold.woff2?url';
import italic from '../../faces/fonts/italic.woff2?url';
import text from '../../faces/fonts/text.woff2?url';
import title from '../../faces/fonts/title.woff2?url';
import { readLook, type CheckedLook } from '../../faces/read-look.ts';
import { t } from '../../ui/language/words.ts';

export const STANDARD_FONTS = { title, text, bold, italic };

export interface Contents {
  readonly look: CheckedLook;
  readonly manual: string | undefined;
  /** Of a picture or a font, by the name that the author gave. */
  readonly urlOf: (name: string) => string | undefined;
}

const whole = (path: string) => new URL(path, document.baseURI).href;

const moduleAt = (path: string): Promise<unknown> => import(/* @vite-ignore */ whole(path));

export async function fetchFile(url: string): Promise<Response> {
  const response = await fetch(url);
  if (response.ok) return response;
  throw new InputError(t('{file} could not be loaded.', { file: url }));
}

export async function loadContents({ look, manual, files = {} }: Guest): Promise<Contents> {
  const [module, markdown] = await Promise.all([
    look ? moduleAt(look) : { default: {} },
    manual && fetchFile(whole(manual)).then((response) => response.text()),
  ]);
  return {
    look: readLook(isRecord(module) ? module.default : undefined),
    manual: markdown,
    urlOf: (name) => (Object.hasOwn(files, name) ? whole(files[name]) : undefined),
  };
}
