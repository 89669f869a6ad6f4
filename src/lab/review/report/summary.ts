// What the terminal, the page and the browser all say of a review, besides its findings.
import { applyChanges, parseChanges } from '../../../engine/changes.ts';
import type { Game } from '../../../engine/game.ts';
import { isRecord } from '../../../engine/json.ts';
import type { Block } from '../../reports/report.ts';
import { counted, figure, FIGURE } from '../../statistics/figures.ts';
import { capital } from '../examples.ts';
import { PARTS, type ChoiceWorth, type Finding, type Review } from '../format.ts';

export const PART_NAMES: Readonly<Record<Finding['part'], string>> = {
  trust: 'Trust',
  changes: 'Changes',
  fairness: 'Fairness',
  choices: 'Choices',
  strategies: 'Strategies',
  skill: 'Skill and luck',
  arc: 'The arc',
  remedies: 'Remedy',
};

const VERDICTS: Readonly<Record<ChoiceWorth['verdict'], string>> = {
  'too-strong': 'too strong',
  'must-have': 'must-have',
  useful: 'useful',
  optional: 'not missed',
  open: 'not settled',
  unused: 'seldom taken',
  dead: 'dead',
  trap: 'trap',
};

/** `Flaw`, `Note, tentative`, and so on. */
export function labelOf({ part, kind, level, firm }: Finding): string {
  if (part === 'changes' || (part === 'trust' && kind !== 'check')) return PART_NAMES[part];
  const word =
    part === 'remedies' ? 'Remedy' : { flaw: 'Flaw', note: 'Note', sound: 'Sound' }[level];
  if (kind === 'unknown-remedy') return `${word}, unknown`;
  return firm || kind === 'no-remedy' ? word : `${word}, tentative`;
}

/** `Flaw · Choices`. */
export function kickerOf(finding: Finding): string {
  const [label, part] = [labelOf(finding), PART_NAMES[finding.part]];
  return label.startsWith(part) ? label : `${label} · ${part}`;
}

export function headline({ details, complete, measures }: Review): string {
  const flaws = details.filter(({ level }) => level === 'flaw').length;
  if (Object.keys(measures).length === 0 && flaws === 0)
    return complete ? 'Not reviewed' : 'Nothing found yet';
  return `${flaws === 0 ? 'No flaws' : counted(flaws, 'flaw')} found${complete ? '' : ' so far'}`;
}

export function methodOf({ games, rules, seed, budget }: Review): string {
  return `Bot playtests: ${counted(games, 'game')}. Rules: ${rules}. Seed ${seed}, budget ${budget}. Bounds are 95%, and a point is a hundredth of a win.`;
}

export function choicesTable({ choices }: Review): Block | undefined {
  if (choices.length === 0) return undefined;
  const told = (one?: { mean: number; low: number; high: number }) =>
    one ? figure(one, 'points', [0]).replace(' points', '') : '';
  const hasBefore = choices.some(({ before }) => before);
  const rows = choices.map((choice) => [
    choice.move,
    told({ ...choice, mean: choice.worth }),
    ...(hasBefore ? [told(choice.before)] : []),
    `${Math.round(100 * choice.used)}%`,
    told(choice.forced),
    VERDICTS[choice.verdict],
  ]);
  return {
    kind: 'table',
    title: 'Every choice',
    note: 'Worth is the points of score lost without it. Forced is those lost by taking it at every chance.',
    rows: [
      ['Choice', 'Worth', ...(hasBefore ? ['Before'] : []), 'Used in', 'Forced', 'Verdict'],
      ...rows,
    ],
  };
}

/** The options with every confirmed remedy. */
export function remedied(game: Game, review: Review): unknown {
  const sets = review.remedies.filter(({ confirmed }) => confirmed).map(({ set }) => set);
  return applyChanges(game.options, review.options, parseChanges(sets), 'option');
}

/** The first file, such as a card sheet, that a confirmed remedy changes. */
export function changedSheet(game: Game, review: Review) {
  for (const [key, file] of Object.entries(game.files ?? {})) {
    if (!review.remedies.some(({ set, confirmed }) => confirmed && set.startsWith(`${key}.`)))
      continue;
    const options = remedied(game, review);
    if (isRecord(options))
      return { key, extension: file.extension, text: file.write(options[key]) };
  }
  return undefined;
}

export function toneOf({ part, kind, level }: Finding): Finding['level'] | 'info' {
  const isPlain = ['worths', 'bots', 'solved', 'difficulty', 'remedy'].includes(kind);
  return part === 'changes' || (isPlain && level !== 'flaw') ? 'info' : level;
}

/** The first finding of each part, which is its worst. */
export function scorecard({ details }: Review): Finding[] {
  const parts = PARTS.filter((part) => part !== 'changes' && part !== 'remedies');
  return parts.flatMap((part) => details.find((finding) => finding.part === part) ?? []);
}

/** The heading that a finding stands under. */
export function sectionOf({ details }: Review, { part, kind, level }: Finding): string {
  if (part === 'changes') return 'Since the last review';
  if (part === 'trust' && kind !== 'check') return 'Who played';
  if (level === 'flaw' || (part === 'remedies' && details.some((one) => one.level === 'flaw')))
    return 'What to mend';
  return level === 'sound' ? 'What works' : 'Worth knowing';
}

interface Span {
  readonly text: string;
  readonly tag?: 'b' | 'code';
}

/** A finding's text in parts, with its figures and flags picked out. It needn't repeat the title above it. */
export function spansOf({ title, text: whole }: Finding): Span[] {
  const text =
    /^[:.] /.test(whole.slice(title.length)) && whole.startsWith(title)
      ? capital(whole.slice(title.length + 2))
      : whole;
  return text
    .split(/(--set \S+)/)
    .flatMap((piece, place): Span | Span[] =>
      place % 2 === 1
        ? { text: piece, tag: 'code' }
        : piece
            .split(FIGURE)
            .map((part, at) => ({ text: part, tag: at % 2 === 1 ? 'b' : undefined })),
    );
}
