// A checkpoint is a file of JSON lines: how a job was asked for, and then its games as they finish.
import {
  appendFileSync,
  closeSync,
  createReadStream,
  existsSync,
  openSync,
  readSync,
} from 'node:fs';
import { rm, rmdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { deflateSync, inflateSync } from 'node:zlib';
import { z } from 'zod';
import { parseFormat } from '../../engine/parse.ts';
import { planSchema } from '../../lab/plan.ts';
import { gameRecordSchema, type GameRecord } from '../../lab/play-games.ts';
import { writeText } from '../write-file.ts';

const FORMAT = 'playbench-checkpoint';
const VERSION = 1;
/** Parts are looked up by blocks of this many games. */
const BLOCK = 512;

const headingSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  command: z.string(),
  plan: planSchema,
  flags: z.record(z.string(), z.unknown()),
  /** A digest of the rules' code. */
  code: z.string(),
});

const partSchema = z.object({
  /** A digest of the plan whose games these are. */
  key: z.string(),
  from: z.int().min(0),
  to: z.int().min(0),
  milliseconds: z.number(),
  /** The records as JSON, deflated, in base64. */
  games: z.string(),
});

const lineSchema = z.union([partSchema, z.object({ savedAs: z.string() })]);

export type Heading = z.infer<typeof headingSchema>;

export interface Part {
  readonly records: readonly GameRecord[];
  readonly milliseconds: number;
}

interface Entry {
  readonly from: number;
  readonly to: number;
  readonly offset: number;
  readonly length: number;
}

const linesOf = (path: string) => createInterface(createReadStream(path));

export async function readHeading(path: string): Promise<Heading> {
  const stream = createReadStream(path);
  let first = '';
  for await (first of createInterface(stream)) break;
  stream.destroy();
  return parseFormat(headingSchema, FORMAT, VERSION, first, path);
}

export class Checkpoint {
  hasGames = false;
  /** The name under which an earlier attempt saved its games so far. */
  savedAs: string | undefined;
  /** Where the parts of an earlier attempt are. They stay on the disk until they are wanted. */
  private readonly earlier = new Map<string, Entry[]>();
  private last: { entry: Entry; part: Part | undefined } | undefined;

  private constructor(
    readonly path: string,
    /** The folders that were made for it, innermost first. */
    private readonly made: readonly string[],
  ) {}

  static async begin(path: string, about: Omit<Heading, 'format' | 'version'>) {
    const made = [dirname(path), dirname(dirname(path))].filter(
      (folder, at) => at === 0 || !existsSync(folder),
    );
    await writeText(path, JSON.stringify({ format: FORMAT, version: VERSION, ...about }));
    return new Checkpoint(path, made);
  }

  static async reopen(path: string): Promise<Checkpoint> {
    const checkpoint = new Checkpoint(path, [dirname(path)]);
    let offset = 0;
    for await (const line of linesOf(path)) {
      const length = Buffer.byteLength(line);
      const read = orNothing(() => lineSchema.parse(JSON.parse(line)));
      if (read && 'savedAs' in read) checkpoint.savedAs = read.savedAs;
      else if (read) checkpoint.index(read.key, { from: read.from, to: read.to, offset, length });
      offset += length + 1;
    }
    return checkpoint;
  }

  /** A line starts with its line feed, so one that a kill cut short spoils no other. */
  add(key: string, { records, milliseconds }: Part): void {
    const [from, to] = [records[0].index, records[records.length - 1].index + 1];
    const games = deflateSync(JSON.stringify(records), { level: 1 }).toString('base64');
    appendFileSync(this.path, `\n${JSON.stringify({ key, from, to, milliseconds, games })}`);
    this.hasGames = true;
  }

  noteSaved(savedAs: string): void {
    appendFileSync(this.path, `\n${JSON.stringify({ savedAs })}`);
  }

  /** The part that holds a game, if an earlier attempt played it. */
  find(key: string, index: number): Part | undefined {
    const entry = this.earlier
      .get(`${key} ${Math.floor(index / BLOCK)}`)
      ?.find(({ from, to }) => from <= index && index < to);
    if (!entry) return undefined;
    if (this.last?.entry !== entry) this.last = { entry, part: orNothing(() => this.read(entry)) };
    return this.last.part;
  }

  async remove(): Promise<void> {
    await rm(this.path, { force: true });
    // That fails, as it should, for a folder that holds anything else.
    for (const folder of this.made) await rmdir(folder).catch(() => undefined);
  }

  private index(key: string, entry: Entry): void {
    this.hasGames = true;
    for (let block = Math.floor(entry.from / BLOCK); block * BLOCK < entry.to; block++) {
      const entries = this.earlier.get(`${key} ${block}`) ?? [];
      entries.push(entry);
      this.earlier.set(`${key} ${block}`, entries);
    }
  }

  private read({ offset, length }: Entry): Part {
    const line = Buffer.alloc(length);
    const file = openSync(this.path, 'r');
    readSync(file, line, 0, length, offset);
    closeSync(file);
    const { games, milliseconds } = partSchema.parse(JSON.parse(line.toString()));
    const records: unknown = JSON.parse(inflateSync(Buffer.from(games, 'base64')).toString());
    return { records: z.array(gameRecordSchema).parse(records), milliseconds };
  }
}

/** The games of a damaged part are played again. */
function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
