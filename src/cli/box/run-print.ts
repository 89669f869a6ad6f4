import { existsSync } from 'node:fs';
import { extname, join } from 'node:path';
import { InputError } from '../../engine/errors.ts';
import { resolveOptions } from '../../engine/options.ts';
import { writeSheet } from '../../engine/sheet.ts';
import type { ReadPiece } from '../../faces/fields.ts';
import type { Size } from '../../faces/sizes.ts';
import { counted } from '../../lab/statistics/figures.ts';
import { readOldSheet } from '../../printing/changed.ts';
import { PARTS, type Choices, type Part } from '../../printing/choices.ts';
import { deckImages, type DeckImage } from '../../printing/deck-images.tsx';
import { planJob, type Job } from '../../printing/job.tsx';
import { fullTable } from '../../printing/kit.ts';
import { isOrdinary } from '../../printing/pages/cutouts.tsx';
import { writePdf } from '../../printing/pdf.ts';
import { readNamed } from '../files.ts';
import { changesFrom, type GameFlags } from '../flags.ts';
import { loadGame, locateGame } from '../load-game.ts';
import { oneLine, print, tell } from '../print.ts';
import { checkFolder, checkWritable, writeText } from '../write-file.ts';
import { readKit } from './read-kit.ts';

export interface PrintFlags extends GameFlags {
  out?: string;
  paper: Choices['paper'];
  size?: Size;
  bleed?: number;
  backs?: boolean;
  saveInk?: boolean;
  only?: Part[];
  changed?: string;
  scores?: string;
  tts?: string;
}

export async function runPrint(name: string, flags: PrintFlags): Promise<void> {
  const {
    paper,
    size,
    bleed = 0,
    backs = false,
    saveInk = false,
    only = PARTS,
    changed,
    tts,
    scores,
  } = flags;
  const game = await loadGame(name);
  const out = flags.out ?? (tts === undefined ? `${game.id}.pdf` : undefined);
  // A slip such as --out cards.csv must not cost anyone their sheet.
  if (out && !['.pdf', ''].includes(extname(out).toLowerCase()))
    throw new InputError(`--out ${out}: give the name of a .pdf file.`);
  if (scores && existsSync(scores))
    throw new InputError(
      `${scores}: it is there already, and may hold scores. Choose another name.`,
    );
  for (const path of [out, scores]) if (path) await checkWritable(path);
  if (tts) await checkFolder(tts);

  const { changes, level } = await changesFrom(game, flags);
  const options = resolveOptions(
    game,
    { ...(level === undefined && fullTable(game)), ...changes },
    level,
  );
  const kit = await readKit(game, locateGame(name), options);
  const old =
    changed === undefined
      ? undefined
      : await readNamed(changed, (text, name) => readOldSheet(game, options, { name, text }));
  const job = planJob(kit, { paper, size, bleed, backs, savesInk: saveInk, parts: only }, old);
  if (job.isEmpty) {
    throw new InputError(
      `${game.title} has nothing to print. It needs a card sheet, the tabletop kit, or pieces in its look: see docs/making/printing.md.`,
    );
  }
  if (!old && job.pages.length === 0)
    throw new InputError(`--only ${only.join()}: ${game.title} has none.`);
  for (const { message } of job.faults) tell(`warning: ${oneLine(message)}`);
  if (!old && only.includes('rules') && !kit.manual)
    tell('There is no rules.md beside the rules, so no rules are printed.');

  const written = job.pages.length > 0 ? out : undefined;
  if (written) await writeText(written, await writePdf(job));
  if (scores) await writeText(scores, writeSheet([job.columns]));
  const decks = tts === undefined ? undefined : await writeImages(job, tts);

  const listed = (pieces: readonly ReadPiece[]) =>
    pieces.map(({ id, card: { name }, shape, copies, version }) => ({
      id,
      name,
      shape,
      copies,
      version,
    }));
  const result = {
    ...{
      out: written ?? null,
      pages: written ? job.pages.length : 0,
      paper,
      size: job.size,
      players: job.seats,
    },
    ...{
      pieces: listed(job.pieces),
      withdrawn: listed(job.withdrawn),
      scoreColumns: job.columns,
      decks,
    },
    warnings: job.faults.map(({ card, kind, message }) => ({ card, kind, message })),
  };
  print(flags.json, result, () => inWords(job, flags, written, decks).map(oneLine).join('\n'));
}

async function writeImages(job: Job, folder: string): Promise<DeckImage[]> {
  const { rasteriser } = await import('./rasterise.ts');
  const { files, decks } = await deckImages(job, await rasteriser(job.kit.fonts));
  for (const [name, bytes] of files) await writeText(join(folder, name), bytes, { fsync: false });
  return decks;
}

function inWords(
  job: Job,
  { changed, backs, tts }: PrintFlags,
  out: string | undefined,
  decks: readonly DeckImage[] = [],
): string[] {
  const { pieces, withdrawn, posters, dice, pages, seats } = job;
  const copiesOf = (...shapes: string[]) =>
    pieces.reduce((sum, { shape, copies }) => sum + (shapes.includes(shape) ? copies : 0), 0);
  const some = (count: number, noun: string) => (count > 0 ? [counted(count, noun)] : []);
  const contents = [
    ...some(copiesOf('card'), 'card'),
    ...some(copiesOf('hex', 'square'), 'tile'),
    ...some(copiesOf('token'), 'token'),
    ...some(
      dice.reduce((sum, cup) => sum + (isOrdinary(cup) ? 0 : cup.count * cup.sides.length), 0),
      'dice sticker',
    ),
    ...some(posters.length, 'board'),
    ...Object.entries({
      counters: 'counters',
      rules: 'the rules',
      scores: 'a score sheet',
    }).flatMap(([part, words]) => (pages.some(({ kind }) => kind === part) ? words : [])),
  ];
  const named = (list: readonly ReadPiece[]) =>
    list.map(({ card, copies, version }) => `${copies} × ${card.name} (${version})`).join(', ');
  return [
    changed &&
      (pieces.length > 0
        ? `New since ${changed}: ${named(pieces)}.`
        : `Nothing needs printing since ${changed}.`),
    withdrawn.length > 0 && `Take out of the old set: ${named(withdrawn)}.`,
    out &&
      `${out} has ${counted(pages.length, 'page')}, for ${counted(seats, 'player')}: ${contents.join(', ')}.`,
    out && `Print it at actual size${backs ? ', on both sides, flipped on the long edge' : ''}.`,
    tts && `The images are in ${tts}.${decks.length > 0 ? ' For each Custom Deck:' : ''}`,
    ...decks.map(
      ({ face, back, width, height, number }) =>
        `  face ${face}, back ${back}, width ${width}, height ${height}, number ${number}`,
    ),
  ].filter((line) => typeof line === 'string');
}
