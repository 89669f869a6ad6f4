import { z } from 'zod';
import type { Block } from './report.ts';

const interval = z.object({ mean: z.number(), low: z.number(), high: z.number() });
const point = interval.extend({ label: z.string(), beside: z.boolean().optional() });
const titled = z.object({ title: z.string(), note: z.string().optional() });
const scaled = titled.extend({
  scale: z.enum(['share', 'amount']),
  reference: z.number().optional(),
});

/** For a report that is stored with its charts. */
export const blockSchema: z.ZodType<Block> = z.discriminatedUnion('kind', [
  titled.extend({ kind: z.literal('table'), rows: z.array(z.array(z.string()).min(1)).min(1) }),
  scaled.extend({ kind: z.literal('intervals'), points: z.array(point) }),
  scaled.extend({
    kind: z.literal('lines'),
    axis: z.string(),
    points: z.array(point.extend({ series: z.string() })),
  }),
  scaled.extend({
    kind: z.literal('heatMap'),
    columns: z.array(z.string()).optional(),
    cells: z.array(interval.extend({ row: z.string(), column: z.string() })),
  }),
  titled.extend({
    kind: z.literal('histogram'),
    bins: z.array(z.tuple([z.number(), z.number()])).min(1),
  }),
]);
