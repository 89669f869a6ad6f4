// The command `print`. What commands write to the terminal is in print.ts.
import { InvalidArgumentError, Option, type Command } from 'commander';
import { CARD_SIZES, isCardSize, SIZE_NAMES, SIZE_RULE, type Size } from '../faces/sizes.ts';
import { PAPERS, PARTS, USUAL_BLEED, type Part } from '../printing/choices.ts';
import type { PrintFlags } from './box/run-print.ts';
import { repeated } from './flags.ts';
import { notEmpty } from './listening.ts';

export function addPrint(program: Command): void {
  program
    .command('print')
    .description('write the cards, boards, tokens and rules as a PDF, at true size')
    .argument('<game>', 'the path of a rules module or its folder, or a built-in id')
    .option('--out <file>', "the PDF; the default is named after the game's id", notEmpty)
    .option('--paper <a4|letter>', 'the size of the pages', paperOf, 'a4')
    .option('--size <name|WxH>', `of a card: ${SIZE_NAMES.join(', ')}, or millimetres`, sizeOf)
    .addOption(
      new Option('--bleed [mm]', 'let colour run on beyond each cut')
        .preset(String(USUAL_BLEED))
        .argParser(bleedOf),
    )
    .option('--backs', 'add backs, for printing on both sides')
    .option('--save-ink', 'draw lines on white')
    .option('--only <parts>', `some of ${PARTS.join(',')}`, partsOf)
    .option('--changed <old sheet>', 'only the cards that differ from an older sheet', notEmpty)
    .option(
      '--scores <file>',
      "write the score sheet's headings as a CSV file to fill in",
      notEmpty,
    )
    .option('--tts <dir>', 'write deck images for Tabletop Simulator and its kin', notEmpty)
    .option('--set <key=value>', 'change an option; repeatable, lists take commas', repeated)
    .option('--level <id|file>', 'start from a level')
    .option('--json', 'print JSON')
    .action(async (name: string, flags: PrintFlags) => {
      const { runPrint } = await import('./box/run-print.ts');
      await runPrint(name, flags);
    });
}

function paperOf(text: string): string {
  if (Object.hasOwn(PAPERS, text.toLowerCase())) return text.toLowerCase();
  throw new InvalidArgumentError('Give a4 or letter.');
}

function sizeOf(text: string): Size {
  const name = SIZE_NAMES.find((one) => one === text.toLowerCase());
  if (name) return CARD_SIZES[name];
  const sides = /^(\d+(?:\.\d+)?)[x×](\d+(?:\.\d+)?)(?:mm)?$/i.exec(text);
  if (!sides)
    throw new InvalidArgumentError(
      `Give one of ${SIZE_NAMES.join(', ')}, or millimetres such as 63x88.`,
    );
  const size = [Number(sides[1]), Number(sides[2])] as const;
  if (isCardSize(size)) return size;
  throw new InvalidArgumentError(`${SIZE_RULE}.`);
}

function bleedOf(text: string): number {
  const bleed = /^\d+(\.\d+)?(mm)?$/.test(text) ? parseFloat(text) : NaN;
  if (bleed <= 10) return bleed;
  throw new InvalidArgumentError('Give millimetres from 0 to 10.');
}

function partsOf(text: string): Part[] {
  return text.split(',').map((word) => {
    const part = PARTS.find((one) => one === word.trim());
    if (part) return part;
    throw new InvalidArgumentError(`Give some of ${PARTS.join(',')}.`);
  });
}
