// How a game's views and moves become numbers. A survey of its play finds this; no author writes it.
import { z } from 'zod';

export const MAX_FEATURES = 128;
export const MAX_TRAITS = 400;

const name = z.string().max(400);
const names = (most: number) => z.array(name).max(most);

/** What a place in the view holds. A list that has no shape is a bag, whose order doesn't count. */
const shapeSchema = z.enum(['one-for-each-seat', 'tuple', 'seat', 'board']);

/** One number about a view: a measure, less its mean, over its scale. */
const featureSchema = z.object({
  measure: name,
  /** If set, the feature is whether the measure has reached this. */
  from: z.number().optional(),
  /** If set, the best of these measures, which are the other seats', is subtracted first. */
  rivals: names(64).optional(),
  mean: z.number(),
  scale: z.number().positive(),
});

/** A field of a move that stands for an item of a list in the view, by default by its place. */
const referenceSchema = z.object({
  kind: name,
  field: name,
  list: name,
  /** The items' own field that it matches. */
  id: name.optional(),
  /** A second field, for a list of lists. */
  inner: name.optional(),
  /** If it is a list that picks several items: how it does so. */
  picks: z.enum(['flags', 'places']).optional(),
});

const atomValue = z.union([name, z.number()]);

/** A list to which each seat adds a card in turn, where the best card's owner goes next. */
const roundSchema = z.object({
  list: name,
  /** A suit that beats the others: a fixed one, or the place in the view that names it or a card of it. */
  trump: atomValue.optional(),
  trumpAt: name.optional(),
  trumpIsSuit: z.boolean().optional(),
});

/** The cells that a move, or a part of one, changes. Of a `stack` it changes the first empty one. */
const anchorSchema = z.object({ cells: z.array(z.int().min(0)).max(64), stack: z.boolean() });

const boardSchema = z.object({
  place: name,
  rows: z.int().min(1).max(64),
  columns: z.int().min(1).max(64),
  /** What cells can hold, as JSON. The first is an empty cell. */
  symbols: names(14),
  /** By seat, where each has one symbol of its own. Patterns then serve all seats alike. */
  marks: z.array(z.int().min(0).max(13)).optional(),
  anchors: z.array(z.tuple([name, anchorSchema])),
});

export const layoutSchema = z.object({
  seats: z.int().min(1),
  /** Whether each seat needs weights of its own, as the view can't be turned to face it. */
  sided: z.boolean(),
  shapes: z.array(z.tuple([name, shapeSchema])),
  features: z.array(featureSchema).max(8 * MAX_FEATURES),
  /** What can be true of a move. Each has a weight for every feature. */
  traits: names(MAX_TRAITS),
  references: z.array(referenceSchema).max(16),
  /** The fields that group things and order them, as the suit and rank of a card do. */
  suit: name.optional(),
  rank: name.optional(),
  /** Lowest first. Without it, a rank is its own number. */
  ranks: z.array(atomValue).max(64).optional(),
  round: roundSchema.optional(),
  /** For whole numbers that pack both: the quotient and remainder by this become fields. */
  radix: z.int().min(2).optional(),
  /** The lists and single values in the view that moves are compared with. */
  lists: names(12),
  values: names(12),
  /** Places with so few values that each move is learned for each. The empty name is the whole view. */
  situations: names(12),
  board: boardSchema.optional(),
});

export type Layout = z.infer<typeof layoutSchema>;
export type Shape = z.infer<typeof shapeSchema>;
export type Feature = z.infer<typeof featureSchema>;
export type Reference = z.infer<typeof referenceSchema>;
export type Anchor = z.infer<typeof anchorSchema>;
export type BoardLayout = z.infer<typeof boardSchema>;

/** A layout with its weights: a row for each trait, then the critic's row, then the pattern table. */
export interface Model {
  readonly layout: Layout;
  readonly weights: Float32Array;
}

/** Whether the game has so few views that each is learned for itself. */
export const isTiny = ({ situations }: Layout) => situations.includes('');

/** Where each part of a model's weights starts. */
export function sizesOf({ features, traits, sided, seats, board, suit, situations }: Layout) {
  // A row is a bias, the features, and a last place that only the critic uses.
  const width = features.length + 2;
  const sides = sided ? seats : 1;
  const critic = traits.length * sides * width;
  const table = critic + sides * width;
  const tableSize = board || situations.length > 0 ? 1 << 16 : suit ? 1 << 15 : 1 << 12;
  return { width, sides, critic, table, tableSize, total: table + tableSize };
}

export type Sizes = ReturnType<typeof sizesOf>;
