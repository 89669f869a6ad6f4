import { z } from 'zod';
import { InputError, quote } from '../engine/errors.ts';
import { isRecord } from '../engine/json.ts';
import { parseData } from '../engine/parse.ts';
import type { Face } from '../tabletop/look.ts';
import { contrast, deepened, NAMED_COLOURS, parseColour, readableOn } from './colour.ts';
import type { Theme } from './faces.ts';
import { ICONS, standardIcon } from './icons/find.ts';
import { isCardSize, SIZE_NAMES, SIZE_RULE, sizeOf } from './sizes.ts';
import { THEMES } from './themes.ts';

const colour = z.string().transform((text, context) => {
  const names = Object.keys(NAMED_COLOURS).join(', ');
  const message = `${quote(text)} is not a colour. Write one like #3366aa, or one of ${names}`;
  return parseColour(text) ?? (context.addIssue(message), z.NEVER);
});
const iconName = z.string().refine(standardIcon, {
  error: ({ input }) =>
    `${quote(String(input))} is not an icon. There are ${Object.keys(ICONS).join(', ')}`,
});
const themeName = z.enum(['felt', 'sea', 'night', 'wine', 'walnut', 'slate', 'linen']);
const amount = z.union([z.string(), z.number()]);
const names = z.array(z.string());
const isFunction = (value: unknown) => typeof value === 'function';
const face = z.custom<Face>(isFunction, 'Expected a function that draws a face');
const list = z.custom<unknown[] | ((options: unknown) => unknown)>(
  (value) => isFunction(value) || Array.isArray(value),
  'Expected a list, or a function that gives one',
);

/** A union whose faults are those of the one member that was meant. */
function either<One extends z.ZodType, Other extends z.ZodType>(
  isOne: (value: unknown) => boolean,
  one: One,
  other: Other,
) {
  return z.unknown().transform((value, context): z.output<One> | z.output<Other> => {
    const { data, error } = isOne(value) ? one.safeParse(value) : other.safeParse(value);
    if (!error) return data;
    for (const issue of error.issues) context.addIssue({ ...issue });
    return z.NEVER;
  });
}

const isText = (value: unknown) => typeof value === 'string';
const some = <Shape extends z.ZodRawShape>(shape: Shape) => z.strictObject(shape).partial();
const [text, column] = [z.string(), z.union([z.string(), z.literal(false)])];

const themeSchema = some({
  ...{ base: themeName, table: colour, onTable: colour, accent: colour, onAccent: colour },
  ...{ paper: colour, ink: colour, seats: z.array(colour).min(1) },
});

const fieldsSchema = some({
  ...{ name: text, cost: amount, text, flavour: text, type: text, suit: text, rank: amount },
  ...{ points: amount, colour, picture: text, icon: text },
  stats: z.record(text, z.union([amount, z.boolean()])),
});

const lookSchema = some({
  tagline: text,
  theme: either(isText, themeName, themeSchema),
  columns: some({
    ...{ name: column, cost: column, text: column, flavour: column, type: column, suit: column },
    ...{
      rank: column,
      points: column,
      colour: column,
      picture: column,
      icon: column,
      stats: names,
    },
  }),
  colours: z.record(text, colour),
  icons: z.record(
    text,
    either(isText, iconName, z.strictObject({ path: text, colour: colour.optional() })),
  ),
  size: either(
    isText,
    z.enum(SIZE_NAMES),
    z.tuple([z.number(), z.number()]).refine(isCardSize, SIZE_RULE),
  ),
  font: either(isText, text, some({ title: text, text, bold: text, italic: text })),
  layout: some({
    ...{ rows: z.array(names), piles: names, spread: names, hidden: names },
    labels: z.record(text, text),
  }),
  cards: z.record(text, either(isFunction, face, fieldsSchema)),
  face,
  pieces: list,
  boards: list,
  counters: names,
});

export type CheckedLook = ReturnType<typeof readLook>;

/** Checks what a look's module exports as its default. `source` names the file in errors. */
export function readLook(exported: unknown, source = 'look.ts') {
  if (!isRecord(exported)) {
    throw new InputError(`${source}: it must export defineLook({ … }) as its default.`);
  }
  const { theme, size, font, ...rest } = parseData(lookSchema, exported, source);
  const fonts = typeof font === 'string' ? { title: font, text: font } : (font ?? {});
  return {
    ...rest,
    source,
    size: sizeOf(size),
    theme: themeOf(typeof theme === 'string' ? { base: theme } : (theme ?? {}), source),
    fonts: { bold: fonts.text, italic: fonts.text, ...fonts },
  };
}

const PAIRS = [['table', 'onTable'], ['accent', 'onAccent'], ['paper', 'ink']] as const; // prettier-ignore
const READABLE = 4.5;

function themeOf({ base = 'felt', ...given }: z.output<typeof themeSchema>, source: string): Theme {
  const theme = { ...THEMES[base] };
  for (const [ground, writing] of PAIRS) {
    theme[ground] = given[ground] ?? theme[ground];
    theme[writing] = given[writing] ?? theme[writing];
    if (contrast(theme[ground], theme[writing]) >= READABLE) continue;
    if (given[writing]) {
      throw new InputError(
        `${source}: theme.${writing}: ${theme[writing]} is hard to read on the ${ground}, ${theme[ground]}. Leave it out, or choose one with more contrast.`,
      );
    }
    theme[writing] = readableOn(theme[ground]);
  }
  const own = (given.seats ?? []).map((seat) => deepened(seat));
  const spare = theme.seats.slice(own.length);
  const seats = [...own, ...spare];
  // A kit game may have sixteen seats. The later ones are darker, and have marks of their own.
  return { ...theme, seats: [...seats, ...seats.map((seat) => deepened(seat, 10))] };
}
