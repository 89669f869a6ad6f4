import { z } from 'zod';
import { isRecord, sameData } from '../../engine/json.ts';
import { parseData, parseFormat } from '../../engine/parse.ts';
import { t } from '../language/words.ts';
import { Records } from '../storage/records.ts';
import { historySchema, type History } from './history.ts';

interface Example<T> {
  readonly id: string;
  readonly name: string;
  readonly group?: string;
  readonly value: T;
}

interface FileFormat<T> {
  /** Throws an `InputError` that names `source` and the cause. */
  read(text: string, source: string): T;
  write(value: T): string;
}

export interface WorkshopDefinition<T> {
  /** The store's name, such as `my-game.levels`. It can never change. */
  readonly name: string;
  /** What one draft is called: "Level". */
  readonly noun: string;
  readonly version: number;
  /** What a draft may hold, as plain JSON data. Nothing else is ever saved. */
  readonly schema: z.ZodType<T>;
  /** Brings an older draft up to date. It also gets the records of a plain store of this name. */
  readonly migrate?: (data: unknown, version: number) => unknown;
  /** What New starts from. */
  readonly blank: NoInfer<T>;
  /** Listed after the drafts. The first change to one makes a draft of it. */
  readonly examples?: readonly Example<NoInfer<T>>[];
  /** The text of files and links, if not the kit's own JSON. */
  readonly file?: FileFormat<NoInfer<T>>;
  /** Takes an opened file into the present draft. Without it, a file becomes a draft of its own. */
  readonly combine?: (present: NoInfer<T>, opened: NoInfer<T>) => NoInfer<T>;
  /** The part of the address that carries a shared draft. The default is `shared`. */
  readonly parameter?: string;
}

/** What Undo brings back. */
export interface Content<T> {
  readonly draft: T;
  /** It stands in for the draft's own `name`. */
  readonly name?: string;
  readonly deleted?: boolean;
}

export const contentSchema = <T>(draft: z.ZodType<T>) =>
  z.object({ draft, name: z.string().optional(), deleted: z.boolean().optional() });

/** A draft as it is stored. */
export interface Kept<T> extends Content<T> {
  readonly savedAt: number;
  readonly history?: History;
}

export interface Workshop<T> {
  readonly definition: WorkshopDefinition<T>;
}

/** A workshop as the kit sees it: with its defaults filled in, and its store. */
export interface Fittings<T> {
  readonly definition: WorkshopDefinition<T> & { file: FileFormat<T>; parameter: string };
  readonly records: Records<Kept<T>>;
}

export const ownName = (value: unknown) =>
  isRecord(value) && typeof value.name === 'string' ? value.name : undefined;

export const nameOf = ({ name, draft }: Content<unknown>, noun: string) =>
  name || ownName(draft) || t(noun);

function usualFile<T>({ name, version, schema, migrate }: WorkshopDefinition<T>): FileFormat<T> {
  const envelope = z.object({ version: z.int().min(1), draft: z.unknown() });
  return {
    read(text, source) {
      const file = parseFormat(envelope, name, version, text, source);
      const isOld = file.version < version && migrate;
      return parseData(schema, isOld ? migrate(file.draft, file.version) : file.draft, source);
    },
    write: (draft) => `${JSON.stringify({ format: name, version, draft }, undefined, 2)}\n`,
  };
}

const fittings = new WeakMap<object, unknown>();

/** The drafts of one editor. Define it at the top of a module, so that backups find it. */
export function defineWorkshop<T>(definition: WorkshopDefinition<T>): Workshop<T> {
  const { name, noun, version, schema, migrate = (data) => data } = definition;
  const records = new Records<Kept<T>>({
    name,
    noun,
    version,
    schema: contentSchema(schema).extend({
      savedAt: z.number(),
      history: historySchema.optional(),
    }),
    migrate(data, old) {
      const { savedAt = 0, ...rest } = isRecord(data) ? data : {};
      const kept = 'draft' in rest && 'history' in rest ? rest : { draft: data };
      // The steps lead to drafts of the old shape.
      return { ...kept, draft: migrate(kept.draft, old), savedAt, history: undefined };
    },
    merge: (newer, older) => (sameData(newer.draft, older.draft) ? newer : undefined),
    copy: (older) => ({ ...older, name: t('{name} (older)', { name: nameOf(older, noun) }) }),
  });
  const { file = usualFile(definition), parameter = 'shared' } = definition;
  const workshop = { definition };
  fittings.set(workshop, { definition: { ...definition, file, parameter }, records });
  return workshop;
}

export function fittingsOf<T>(workshop: Workshop<T>): Fittings<T>;
export function fittingsOf(workshop: object): unknown {
  if (!fittings.has(workshop)) throw new Error('A workshop must come from defineWorkshop.');
  return fittings.get(workshop);
}
