// The playtest log as a spreadsheet: one row a game, which people can also fill in by hand.
import { InputError, quote } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { Question } from '../../engine/online/rounds.ts';
import { parseData } from '../../engine/parse.ts';
import { Rng } from '../../engine/rng.ts';
import { columnKey, readTable, type SheetRow, writeSheet } from '../../engine/sheet.ts';
import { playsTogether } from '../../engine/turns.ts';
import {
  ABANDONED,
  parsePlaytests,
  playtestSchema,
  SUPERSEDED,
  type Playtest,
} from './playtest.ts';
import { RulesReader } from './playtest-rules.ts';
import { roundColumns } from './rounds/round-columns.ts';
import { SeatCounter } from './sheet-seats.ts';

const GAME_COLUMNS = [
  'id',
  'game',
  'source',
  'date',
  'tester',
  'level',
  'reason',
  'length',
] as const;
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];
const EVERYONE = ['everyone', 'team'];
/** Seats beyond these are read only in rows that fill them in, so a short row stays quick. */
const BLANK_SEATS_READ = 12;
const YES = ['yes', 'y', 'true', '1', 'x'];
const NO = ['no', 'n', 'false', '0'];

type SeatEntry = Playtest['seats'][number];

/** What a game's sheet has for each seat, under its default options. */
export function sheetOutline(game: Game) {
  const options = game.options.parse({});
  const rules = game.rules(options, game.rulesVersion);
  return {
    seats: rules.seats,
    isTeam: playsTogether(rules) && rules.seats > 1,
    definitions: rules.statistics?.definitions ?? {},
    sides: game.sides?.choices(options) ?? [],
  };
}

/** With no playtests, this is a blank sheet to fill in. A round's matches need no game. */
export function playtestsCsv(
  game: Game | undefined,
  playtests: readonly Playtest[],
  questions: readonly Question[] = [],
): string {
  const outline = game ? sheetOutline(game) : { seats: 1, definitions: {} };
  const logged = playtests.flatMap((entry) =>
    entry.seats.flatMap((seat) => Object.keys(seat.statistics)),
  );
  const statistics = [...new Set([...Object.keys(outline.definitions), ...logged])];
  const count = playtests.reduce(
    (most, entry) => Math.max(most, entry.seats.length),
    outline.seats,
  );
  const seats = Array.from({ length: count }, (_, seat) => seat);
  const perSeat = ['player', 'human', 'side', 'score', ...statistics];
  const tuned = seats.filter((seat) => playtests.some((entry) => entry.seats.at(seat)?.tuning));
  const reader = game && new RulesReader(game);
  const round = roundColumns(playtests, questions);
  const heading = [
    ...GAME_COLUMNS,
    'note',
    'moments',
    ...seats.flatMap((seat) => perSeat.map((name) => `seat${seat}.${name}`)),
    'rules',
    ...tuned.map((seat) => `seat${seat}.tuning`),
    ...round.heading,
  ];
  const rows = playtests.map((entry) => [
    ...GAME_COLUMNS.map((column) => entry[column]),
    entry.note,
    entry.moments.map(({ kind, move }) => `${kind}@${move}`).join(' '),
    ...seats.flatMap((index) => {
      const seat = entry.seats.at(index);
      if (!seat) return perSeat.map(() => undefined);
      return [
        seat.player,
        seat.human ? 'yes' : 'no',
        seat.side,
        seat.score,
        ...statistics.map((key) => seat.statistics[key]),
      ];
    }),
    reader ? reader.of(entry) : entry.rules,
    ...tuned.map((seat) => entry.seats.at(seat)?.tuning),
    ...round.cellsOf(entry),
  ]);
  return writeSheet([heading, ...rows]);
}

/** Reads a log in either form, JSON or CSV. `ignored` names the columns that meant nothing, and `notes` tell what was assumed. */
export function readPlaytests(
  game: Game,
  text: string,
  source: string,
): { playtests: Playtest[]; ignored: string[]; notes: string[] } {
  if (/^\s*[{[]/.test(text))
    return { playtests: parsePlaytests(text, source), ignored: [], notes: [] };
  const outline = sheetOutline(game);
  const { columns, rows } = readTable(text, source, ['winner', 'seat0.score']);
  refuseBotGames(columns, source);
  if (rows.length === 0) throw new InputError(`${source}: there is no game below the heading.`);
  const seatsNamedBy = new Map(
    columns.map((column) => [
      column,
      Number(/^seat(\d{1,2})/.exec(columnKey(column))?.[1] ?? -1) + 1,
    ]),
  );
  const headed = Math.max(0, ...seatsNamedBy.values());
  const seatsUpTo = (count: number) =>
    Array.from({ length: Math.max(outline.seats, count) }, (_, seat) => seat);
  const statistics = Object.keys(outline.definitions);

  const counter = new SeatCounter(game, new RulesReader(game), outline.seats);
  const seen = new Map<string, number>();
  const playtests = rows.map((row) => {
    const used = row.filled.map((column) => seatsNamedBy.get(column) ?? 0);
    const seats = seatsUpTo(Math.max(Math.min(headed, BLANK_SEATS_READ), ...used));
    const entries = seats.map((seat): SeatEntry =>
      used.includes(seat + 1)
        ? readSeat(row, `seat${seat}`, statistics, outline.sides)
        : { human: true, statistics: {} },
    );
    const entry = {
      game: row.text('game')?.toLowerCase() ?? game.id,
      source: row.text('source')?.toLowerCase() ?? 'paper',
      date: row.text('date'),
      tester: row.text('tester'),
      level: row.text('level'),
      rules: row.text('rules'),
      reason: row.text('reason')?.toLowerCase(),
      length: row.number('length'),
      seats: withWinner(row, entries),
      moments: readMoments(row),
      note: row.text('note'),
    };
    // A row without an id is known by its content, so importing a sheet twice adds nothing.
    const content = fingerprint(JSON.stringify(entry));
    const copy = (seen.get(content) ?? 0) + 1;
    seen.set(content, copy);
    const id = row.text('id') ?? `paper-${content}-${copy}`;
    const numbered = /^\d+$/.test(entry.game) ? { game: game.id } : {};
    // Numbering rows from 1 is usual, and would make different testers' games the same game.
    const unique = /^\d+$/.test(id) ? `paper-${content}-${id}` : id;
    const filled = seats.findLastIndex((seat) => isFilled(row, seat, entries[seat])) + 1;
    const won = entry.seats.findIndex(({ score }) => score === 1) + 1;
    const isExported = entry.source === 'screen' && filled > 0;
    const count = isExported ? filled : counter.count({ ...entry, filled, headed, won });
    const table = { seats: seated(row, entry.seats, count, outline.isTeam) };
    return parseData(playtestSchema, { id: unique, ...entry, ...numbered, ...table }, row.place);
  });
  const perSeat = ['player', 'tuning', 'human', 'side', 'score', ...statistics];
  const known = [
    ...GAME_COLUMNS,
    'note',
    'moments',
    'winner',
    'rules',
    ...seatsUpTo(headed).flatMap((seat) => perSeat.map((name) => `seat${seat}.${name}`)),
  ];
  const knownKeys = new Set(known.map(columnKey));
  return {
    playtests,
    notes: counter.notes,
    ignored: columns.filter((column) => !knownKeys.has(columnKey(column))),
  };
}

/** `simulate --csv` has seats and scores too, which would pass for people's. */
function refuseBotGames(columns: readonly string[], source: string): void {
  const keys = new Set(columns.map(columnKey));
  const has = (name: string) => keys.has(columnKey(name));
  const namesPeople = has('seat0.player') || has('seat0.human');
  if ((has('seat0.bot') || (has('seed') && has('branching'))) && !namesPeople) {
    throw new InputError(
      `${source}: these are the games of a bot run, not of people. To see both, set the saved run beside the playtests.`,
    );
  }
}

function isFilled(row: SheetRow, seat: number, { player, side, score, statistics }: SeatEntry) {
  const cells = [player, side, score, row.text(`seat${seat}.human`), ...Object.values(statistics)];
  return cells.some((cell) => cell !== undefined);
}

/** The seats of a game that so many played. They share a draw, and a team shares a win. */
function seated(
  row: SheetRow,
  seats: readonly SeatEntry[],
  count: number,
  isTeam: boolean,
): SeatEntry[] {
  const hasScores = seats.some((_, seat) => row.text(`seat${seat}.score`) !== undefined);
  const winner = hasScores ? undefined : row.text('winner');
  const isDraw = winner !== undefined && columnKey(winner) === 'draw';
  const winners = seats.filter(({ score }) => score === 1).length;
  const isWon = winner !== undefined && winners > (isTeam ? 0 : 1);
  return Array.from({ length: count }, (_, seat) => ({
    ...(seats.at(seat) ?? { human: true, statistics: {}, score: winner ? 0 : undefined }),
    ...(isDraw && { score: drawnScore(count) }),
    ...(isWon && { score: 1 }),
  }));
}

export const drawnScore = (seats: number) => 1 / Math.max(2, seats);

function readSeat(
  row: SheetRow,
  seat: string,
  keys: readonly string[],
  sides: readonly string[],
): SeatEntry {
  const human = row.text(`${seat}.human`)?.toLowerCase() ?? 'yes';
  if (![...YES, ...NO].includes(human)) throw row.error(`${seat}.human`, 'write yes or no.');
  const score = row.number(`${seat}.score`);
  if (score !== undefined && (score < 0 || score > 1))
    throw row.error(`${seat}.score`, 'a score lies from 0 to 1.');
  const side = row.text(`${seat}.side`);
  const statistics: Record<string, number> = {};
  for (const key of keys) {
    const value = row.number(`${seat}.${key}`);
    if (value !== undefined) statistics[key] = value;
  }
  return {
    human: YES.includes(human),
    player: row.text(`${seat}.player`),
    tuning: row.text(`${seat}.tuning`),
    side: sides.find((known) => known.toLowerCase() === side?.toLowerCase()) ?? side,
    score,
    statistics,
  };
}

/** The `winner` column stands in for scores. A bare number is refused: 1 could be either seat. */
function withWinner(row: SheetRow, seats: SeatEntry[]): SeatEntry[] {
  const winner = row.text('winner');
  if (seats.some(({ score }) => score !== undefined)) return seats;
  if (winner === undefined) {
    if ([ABANDONED, SUPERSEDED].includes(row.text('reason')?.toLowerCase() ?? '')) return seats;
    throw row.error('winner', `give a winner or scores, or "${ABANDONED}" as the reason.`);
  }
  const word = columnKey(winner);
  if (word === 'draw' || word === 'nobody')
    return seats.map((seat) => ({ ...seat, score: word === 'draw' ? 0.5 : 0 }));
  const matches = seats.filter(({ player, side }, seat) =>
    [`seat${seat}`, ORDINALS[seat], player, side].some((name) => name && columnKey(name) === word),
  );
  if (matches.length === 0 && EVERYONE.includes(word))
    return seats.map((seat) => ({ ...seat, score: 1 }));
  if (matches.length !== 1) {
    throw row.error(
      'winner',
      `${quote(winner)} is not one seat. Write first, second, draw, nobody, everyone, or a player or side in this row.`,
    );
  }
  return seats.map((seat) => ({ ...seat, score: Number(seat === matches[0]) }));
}

function readMoments(row: SheetRow): { kind: string; move: number }[] {
  return (row.text('moments')?.split(/\s+/) ?? []).map((word) => {
    const parts = /^(\w+)@(\d+)$/.exec(word.toLowerCase());
    if (!parts)
      throw row.error('moments', `write ${quote(word)} as a kind and a move, such as hint@12.`);
    return { kind: parts[1], move: Number(parts[2]) };
  });
}

function fingerprint(text: string): string {
  const rng = new Rng(text);
  return [rng.bits(), rng.bits()].map((bits) => (bits >>> 0).toString(16)).join('');
}
