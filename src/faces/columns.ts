// Which column of a sheet is what on a card.
import { inWords } from '../engine/fields.ts';
import { columnKey } from '../engine/sheets/columns.ts';
import type { CardFields } from '../tabletop/look.ts';
import { isGiven } from './design.ts';
import type { FindIcon } from './icons/find.ts';
import type { CheckedLook } from './read-look.ts';
import { COPIES, type StockPiece } from './stock.ts';

/** The headings that each field goes by, the likeliest first. */
const HEADINGS = {
  name: 'name',
  cost: 'cost price manacost kosten preis coût coste',
  text: 'text cardtext rulestext rules effect effects ability abilities description action effekt beschreibung texte texto',
  flavour: 'flavour flavor flavourtext flavortext quote lore',
  type: 'type cardtype kind category class faction land terrain element role typ',
  suit: 'suit',
  rank: 'rank',
  points: 'points vp vps victorypoints score punkte siegpunkte',
  colour: 'colour color farbe couleur',
  picture: 'picture image art artwork illustration img photo bild',
  icon: 'icon emblem symbol',
};

type Field = keyof typeof HEADINGS;

/** Never shown unless the look asks, even if the rules read them. */
const UNSHOWN = new RegExp(
  `^(id|name|${COPIES.join('|')}|start|starter|starting|starters|weight|frequency|version|status|set|seat|players|minplayers|artist|author|designer|todo)$|notes?\\d*$|^notes?|comment|private|internal`,
);
const FILE = /\.\w{2,4}$/;

export const cellsOf = ({ fields, others }: StockPiece) => ({ ...others, ...fields });

function written(value: unknown): string | undefined {
  if (Array.isArray(value)) return value.map(written).filter(isGiven).join(', ') || undefined;
  return typeof value === 'number' || (typeof value === 'string' && value)
    ? String(value)
    : undefined;
}

/** Reads the pieces of one deck. */
export function columnReader(deck: readonly StockPiece[], look: CheckedLook, icon: FindIcon) {
  const declared = [...new Set(deck.flatMap(({ fields }) => Object.keys(fields)))];
  const headings = [
    ...new Set([...declared, ...deck.flatMap(({ others }) => Object.keys(others))]),
  ];
  const find = (name: string) => headings.find((heading) => columnKey(heading) === columnKey(name));
  const valuesOf = (heading: string) =>
    deck.map((piece) => cellsOf(piece)[heading]).filter(isGiven);
  const { stats: listed, ...chosen } = look.columns ?? {};
  const spokenFor = [...Object.values(chosen), ...(listed ?? [])].map((name) => name && find(name));

  function columnsOf(field: Field): string[] {
    const name = chosen[field];
    if (name === false) return [];
    const own = name && find(name);
    if (own) return [own];
    const usual = field === 'rank' && find('suit') ? 'rank value number' : HEADINGS[field];
    const found = usual.split(' ').map(find).filter(isGiven);
    const free = found.filter(
      (heading) => !spokenFor.includes(heading) && valuesOf(heading).length > 0,
    );
    // An Art column may be a brief for the artist, and an Action column a number.
    if (field === 'picture')
      return free
        .filter((heading) => valuesOf(heading).some((value) => FILE.test(written(value) ?? '')))
        .slice(0, 1);
    if (field === 'text')
      return free.filter((heading) => valuesOf(heading).some((value) => typeof value === 'string'));
    return free.slice(0, 1);
  }

  const columns = new Map(
    Object.keys(HEADINGS)
      .filter(isField)
      .map((field) => [field, columnsOf(field)]),
  );
  const hidden = Object.keys(HEADINGS)
    .filter(isField)
    .filter((field) => chosen[field] === false);
  const taken = [
    ...[...columns.values()].flat(),
    ...hidden.flatMap((field) => HEADINGS[field].split(' ').map(find)),
  ];
  const rest = headings.filter(
    (heading) => !taken.includes(heading) && !UNSHOWN.test(columnKey(heading)),
  );
  const isAmount = (value: unknown) =>
    typeof value === 'number' || typeof value === 'boolean' || value === 'X';
  // Of the designer's own columns, only those that name something in a game are shown: Attack, but not Win rate.
  const amounts = rest.filter(
    (heading) => valuesOf(heading).every(isAmount) && (declared.includes(heading) || icon(heading)),
  );
  const stats = listed?.map(find).filter(isGiven) ?? amounts;
  const words = listed
    ? []
    : rest.filter((heading) => declared.includes(heading) && !amounts.includes(heading));
  const hasCosts = deck.some((piece) => cellsOf(piece)[columns.get('cost')?.[0] ?? '']);

  return (piece: StockPiece): CardFields => {
    const cells = cellsOf(piece);
    const read = (field: Field) =>
      columns
        .get(field)
        ?.map((heading) => written(cells[heading]))
        .filter(isGiven)
        .join('\n') || undefined;
    const isBare = (heading: string) => cells[heading] === true && !listed && !icon(heading);
    const lines = [
      ...stats.filter(isBare).map((heading) => `**${inWords(heading)}**`),
      ...words.flatMap((heading) =>
        written(cells[heading]) ? `**${inWords(heading)}:** ${written(cells[heading])}` : [],
      ),
    ];
    const name = read('name') ?? piece.name;
    const text = read('text');
    const amountsOf = stats.flatMap((heading): [string, string | boolean][] => {
      const value = cells[heading];
      // Words explain a yes better than a lettered badge does.
      if (value === true) return isBare(heading) ? [] : [[heading, true]];
      const amount = written(value);
      return amount && amount !== '0' ? [[heading, amount]] : [];
    });
    return {
      ...{
        name:
          name === piece.id && piece.shape !== 'token' ? inWords(name.replaceAll('-', ' ')) : name,
        cost: hasCosts ? read('cost') : undefined,
      },
      text: text ?? (lines.join('\n') || undefined),
      ...{ flavour: read('flavour'), type: read('type'), suit: read('suit'), rank: read('rank') },
      points: read('points') === '0' ? undefined : read('points'),
      ...{ colour: read('colour'), picture: read('picture'), icon: read('icon') },
      stats: Object.fromEntries(amountsOf),
    };
  };
}

const isField = (name: string): name is Field => Object.hasOwn(HEADINGS, name);
