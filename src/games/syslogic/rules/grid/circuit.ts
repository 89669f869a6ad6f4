import { z } from 'zod';
import { parseFormat } from '../../../../engine/index.ts';
import { ENTITY_IDS } from '../../content/entities.ts';
import { MODULE_TYPES } from '../tiles.ts';
import type { Edit } from './edit.ts';
import { CELLS, type Layout } from './layout.ts';

const FORMAT = 'playbench-syslogic-circuits';

const cell = z.string().regex(/^[a-h][1-6]$/, 'expected a cell from a1 to h6');
const port = z.string().regex(/^[a-h][1-6]\.[a-z]{1,20}$/, 'expected a port, such as b3.out');

const circuitSchema = z.strictObject({
  modules: z
    .array(
      z.strictObject({
        type: z.enum(MODULE_TYPES),
        at: cell,
        turn: z.int().min(0).max(3).optional(),
        settings: z.record(z.string().regex(/^[a-z]{1,20}$/), z.number()).optional(),
      }),
    )
    .max(CELLS.length),
  wires: z
    .array(
      z.strictObject({ from: port, to: port, path: z.array(cell).max(CELLS.length).optional() }),
    )
    .max(2 * CELLS.length),
});

export const circuitsSchema = z.partialRecord(z.enum(ENTITY_IDS), circuitSchema);

/** What a player has added to one grid. */
export type Circuit = z.infer<typeof circuitSchema>;
export type Circuits = z.infer<typeof circuitsSchema>;

export function circuitOf({ parts, wires }: Layout): Circuit {
  return {
    modules: parts
      .filter(({ fixed }) => !fixed)
      .map(({ type, at, turn, settings }) => ({ type, at, turn, settings })),
    wires: wires.map(({ from, to, path }) => ({ from, to, path: [...path] })),
  };
}

/** The edits that replace whatever is on a grid with this circuit. */
export function editsOf({ modules, wires }: Circuit): Edit[] {
  const edits: Edit[] = [{ kind: 'clear' }];
  for (const { type, at, turn = 0, settings = {} } of modules) {
    edits.push({ kind: 'put', type, at });
    for (let turned = 0; turned < turn; turned++) edits.push({ kind: 'turn', at });
    for (const [key, value] of Object.entries(settings))
      edits.push({ kind: 'set', at, key, value });
  }
  for (const { from, to, path } of wires)
    edits.push({ kind: 'wire', from, to, ...(path?.length ? { path } : {}) });
  return edits;
}

const fileSchema = z.object({ version: z.literal(1), circuits: circuitsSchema });

export function formatCircuits(circuits: Circuits): string {
  return `${JSON.stringify({ format: FORMAT, version: 1, circuits }, null, 2)}\n`;
}

export function parseCircuits(text: string, source: string): Circuits {
  return parseFormat(fileSchema, FORMAT, 1, text, source).circuits;
}
