// One printing of a game: its pages, what is on them, and what went wrong.
import { InputError } from '../engine/errors.ts';
import { whole } from '../faces/draw/pen.tsx';
import { times } from '../faces/draw/paths.ts';
import type { ReadPiece } from '../faces/fields.ts';
import { isEmpty, withListed } from '../faces/listed.ts';
import { makeFaces } from '../faces/make-faces.tsx';
import { picturesOf, readManual } from '../faces/manual.ts';
import { changedRules } from '../lab/conditions.ts';
import { scoreColumns } from '../lab/playtests/score-sheet.ts';
import { changedPieces, type OldSheet } from './changed.ts';
import { PAPERS, type Choices, type Part } from './choices.ts';
import { characterFaults, pictureFaults, pieceFaults } from './faults.ts';
import { fullTable, type Kit } from './kit.ts';
import { markupOf } from './markup.ts';
import { boardPages, postersOf } from './pages/boards.tsx';
import { counterPages } from './pages/counters.tsx';
import { cutoutOf, stickersOf } from './pages/cutouts.tsx';
import type { Page } from './pages/page.tsx';
import { rulesPages } from './pages/rules.tsx';
import { scorePage } from './pages/scores.tsx';
import { sheetPages } from './pages/sheets.tsx';

export type Job = ReturnType<typeof planJob>;

const MOST_PIECES = 5000;

export const pageMarkup = ({ size: [width, height], content }: Page) =>
  markupOf(whole(width, height, content));

/** With an old sheet, it has only the cards that differ from that. */
export function planJob(kit: Kit, choices: Choices, old?: OldSheet) {
  const { game, options, fonts } = kit;
  const { title } = game;
  const look = { ...kit.look, size: choices.size ?? kit.look.size };
  const stock = withListed(kit.stock, look, options);
  const hrefOf = (name: string) => kit.pictures.hrefOf(name);
  const faces = makeFaces({
    title,
    stock,
    look,
    type: fonts.type,
    hrefOf,
    savesInk: choices.savesInk,
  });
  const press = { title, paper: PAPERS[choices.paper], pen: faces.pen() };
  const { seats } = game.rules(options, game.rulesVersion);
  const has = (part: Part) => choices.parts.includes(part) && (!old || part === 'cards');

  const compared = old && changedPieces(kit, faces.pieces, old);
  const isWanted = ({ shape, copies }: ReadPiece) =>
    copies > 0 && has(shape === 'token' ? 'tokens' : 'cards');
  const pieces = (compared?.pieces ?? faces.pieces).filter(isWanted);
  const total = pieces.reduce((sum, { copies }) => sum + copies, 0);
  if (total > MOST_PIECES) {
    throw new InputError(
      `${title} has ${total} pieces, and at most ${MOST_PIECES} can be printed at once.`,
    );
  }
  const dice = has('tokens') ? stock.dice : [];
  const cutouts = [
    ...pieces.flatMap((piece) => {
      const cutout = cutoutOf(faces, piece, look.size[0]);
      return times(piece.copies, () => cutout);
    }),
    ...dice.flatMap((cup) => stickersOf(faces, cup)),
  ];
  const posters = has('boards') ? postersOf(faces, stock) : [];
  const counters = [
    ...stock.counters,
    ...times(seats, (seat) => (look.counters ?? []).map((name) => ({ name, seat }))).flat(),
  ];
  const blocks = has('rules') && kit.manual ? readManual(kit.manual, options) : [];
  const columns = scoreColumns(game, seats);
  // A row of the score sheet shows by itself how many played.
  const seating = Object.keys(fullTable(game));
  const changes = changedRules(game, options, game.rulesVersion, seating);

  const boards = posters.flatMap((poster) => boardPages(press, poster));
  const rules = blocks.length > 0 ? rulesPages(press, blocks, hrefOf) : [];
  const tracks = has('tokens') ? counterPages(press, counters) : [];
  const scores = has('scores') ? [scorePage(press, columns, changes.join('; '))] : [];
  // On a two-sided printer, what is cut apart must have nothing else on its back.
  const sheet = (...sides: Page[]): Page[] =>
    choices.backs && sides.length % 2 === 1
      ? [...sides, { kind: 'blank', size: press.paper, content: null }]
      : sides;
  const pages = [
    ...sheetPages(press, cutouts, choices),
    ...[...boards, ...tracks].flatMap((page) => sheet(page)),
    ...sheet(...rules),
    ...scores,
  ];

  const backs = new Map(pieces.map(({ deck, id }) => [deck, id]));
  const faults = [
    ...pieces.flatMap((piece) => pieceFaults(kit, faces, piece)),
    ...characterFaults(
      kit,
      'The backs',
      choices.backs
        ? [...backs.values()].map((id) => markupOf(faces.piece(id).back())).join('')
        : '',
    ),
    ...characterFaults(
      kit,
      'The dice',
      dice.flatMap(({ sides }) => sides.map((side) => markupOf(faces.die(side)))).join(''),
    ),
    ...characterFaults(kit, 'The boards', [...boards, ...tracks].map(pageMarkup).join('')),
    ...picturesOf(blocks).flatMap((picture) => pictureFaults(kit, 'The rules', picture)),
    ...characterFaults(kit, 'The rules', rules.map(pageMarkup).join('')),
    ...characterFaults(kit, 'The score sheet', scores.map(pageMarkup).join('')),
  ];
  return {
    kit,
    faces,
    seats,
    size: look.size,
    pieces,
    withdrawn: compared?.withdrawn ?? [],
    dice,
    posters,
    columns,
    pages,
    faults,
    isEmpty: isEmpty(stock),
  };
}
