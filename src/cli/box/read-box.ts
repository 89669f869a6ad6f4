// All that lies beside an author's rules for the table and the printer: the look, rules.md, pictures and fonts.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { InputError, quote } from '../../engine/errors.ts';
import { decodeText } from '../../engine/text.ts';
import { isGiven } from '../../faces/design.ts';
import { checkNames, readPieces } from '../../faces/fields.ts';
import { isEmpty, withListed } from '../../faces/listed.ts';
import { makeFaces } from '../../faces/make-faces.tsx';
import { picturesOf, readManual } from '../../faces/manual.ts';
import type { Stock } from '../../faces/stock.ts';
import { canvasType } from '../../faces/type.ts';
import { pathsBeside } from '../load-game.ts';
import { loadLook } from './load-look.ts';
import { readOwnFile, type OwnFile } from './own-files.ts';

/** What the rules hold under some options. It is plain data, so a worker can send it. */
export interface Contents {
  readonly stock: Stock;
  readonly options: unknown;
}

/** `sources` gains each file that was looked for. A mistake in the look is an `InputError`. */
export async function readBox(rules: string, { stock, options }: Contents, sources: Set<string>) {
  const { look, code } = await loadLook(rules, sources);
  const whole = withListed(stock, look, options);
  checkNames(whole, look);
  const type = canvasType(() => ({ fontFamily: '' }));
  const faces = makeFaces({ title: '', stock: whole, look, type, hrefOf: () => undefined });
  // A face of the author's own that throws is found now, and not in the middle of a match.
  for (const { id } of whole.pieces) {
    if (!look.face && typeof look.cards?.[id] !== 'function') continue;
    for (const detail of ['full', 'small'] as const) void faces.piece(id).front(detail);
  }

  const [manualPath] = pathsBeside(rules, 'rules', ['md']);
  sources.add(manualPath);
  const manual = existsSync(manualPath) ? decodeText(readFileSync(manualPath)) : undefined;
  const named = [
    ...readPieces(whole, look).flatMap(({ card: { name, picture } }) =>
      picture ? { user: name, picture } : [],
    ),
    ...picturesOf(readManual(manual ?? '', options)).map((picture) => ({
      user: relative('', manualPath),
      picture,
    })),
  ];
  const files = new Map<string, OwnFile>();
  const warnings = named.flatMap(({ user, picture }) => {
    const file = files.get(picture) ?? readOwnFile(dirname(rules), picture, 'picture', sources);
    files.set(picture, file);
    return 'problem' in file ? `${user}: the picture ${quote(picture)} ${file.problem}.` : [];
  });
  for (const name of new Set(Object.values(look.fonts).filter(isGiven))) {
    const file = readOwnFile(dirname(rules), name, 'font', sources);
    if ('problem' in file)
      throw new InputError(`${look.source}: font: ${quote(name)} ${file.problem}.`);
    files.set(name, file);
  }
  return { look, code, manual, files, warnings, prints: !isEmpty(whole) };
}
