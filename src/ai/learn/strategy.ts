// What was learned of a game, as a file. Plans and bots carry it as that file's text.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { z } from 'zod';
import { digestText } from '../../engine/digest.ts';
import { InputError } from '../../engine/errors.ts';
import { parseFormat } from '../../engine/parse.ts';
import { layoutSchema, sizesOf, type Model } from './layout.ts';

const FORMAT = 'playbench-strategy';
const VERSION = 1;
/** Weights are stored as 16-bit multiples of this. */
const WEIGHT_UNIT = 1 / 256;

/** How one bot fared with one seat, while another had the rest. A team has the same bot in every seat. */
export const trialSchema = z.object({
  bot: z.string(),
  against: z.string(),
  games: z.number(),
  score: z.number(),
  low: z.number(),
  high: z.number(),
  /** What it would score if the two were equally good. */
  even: z.number(),
  /** Whether they played apart, as solo players or teams. `even` is then the other's score. */
  apart: z.boolean(),
});

const strategySchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  game: z.string(),
  /** Digests of the rules and the options that it was learned under. */
  rules: z.string(),
  options: z.string(),
  games: z.int().min(0),
  /** False if learning was stopped early. */
  complete: z.boolean(),
  /** The strategy in words, or why it has none. */
  account: z.string(),
  trials: z.array(trialSchema),
  /** Whether it is good enough to steer the difficulties' search. */
  guides: z.boolean(),
  /** How sharply it follows its preferences when it plays as a beginner. */
  beginner: z.number().min(0).max(1),
  /** For a game of self-play: its choices, and its cost in rough nanoseconds. */
  pace: z.object({
    choices: z.number().min(0),
    work: z.number().min(0),
    slowness: z.number().min(1),
  }),
  layout: layoutSchema,
  /** Base64 of the deflated weights, low byte first. */
  weights: z.base64(),
  checksum: z.string(),
});

export type Trial = z.infer<typeof trialSchema>;
type Stored = z.infer<typeof strategySchema>;
export type Strategy = Omit<Stored, 'format' | 'version' | 'layout' | 'weights' | 'checksum'> & {
  readonly model: Model;
};

export function formatStrategy({ model, ...about }: Strategy): string {
  const bytes = new DataView(new ArrayBuffer(2 * model.weights.length));
  model.weights.forEach((weight, place) => {
    const units = Math.max(-32_767, Math.min(32_767, Math.round(weight / WEIGHT_UNIT)));
    bytes.setInt16(2 * place, units, true);
  });
  const weights = btoa(strFromU8(deflateSync(new Uint8Array(bytes.buffer)), true));
  const body = { format: FORMAT, version: VERSION, ...about, layout: model.layout, weights };
  return `${JSON.stringify({ ...body, checksum: digestText(body) })}\n`;
}

export function parseStrategy(text: string, source: string): Strategy {
  const { checksum, ...body } = parseFormat(strategySchema, FORMAT, VERSION, text, source);
  const damaged = new InputError(`${source}: it is damaged, as its checksum does not match.`);
  if (checksum !== digestText(body)) throw damaged;
  const { layout, weights: packed, ...about } = body;
  const { total } = sizesOf(layout);
  const out = new Uint8Array(2 * total);
  if (inflateSync(strToU8(atob(packed), true), { out }).length !== out.length) throw damaged;
  const bytes = new DataView(out.buffer);
  const weightAt = (_: unknown, place: number) => bytes.getInt16(2 * place, true) * WEIGHT_UNIT;
  return { ...about, model: { layout, weights: Float32Array.from({ length: total }, weightAt) } };
}
