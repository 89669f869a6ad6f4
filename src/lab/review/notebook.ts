// Collects what the parts find, and can give the review as it stands at any time.
import type { Game } from '../../engine/game.ts';
import { conditionsOf } from '../conditions.ts';
import type { Plan } from '../plan.ts';
import type { Measured } from '../statistics/evidence.ts';
import type { Scale } from '../statistics/moments.ts';
import { FORMAT, VERSION, type ChoiceWorth, type Finding, type Review } from './format.ts';
import type { Purse } from './purse.ts';

const LEVELS = ['flaw', 'note', 'sound'];

export class Notebook {
  choices: ChoiceWorth[] = [];
  readonly remedies: Review['remedies'] = [];
  private readonly measures: Review['measures'] = {};
  private readonly pages = new Map<string, readonly Finding[]>();

  constructor(
    private readonly game: Game,
    private readonly plan: Plan,
    private readonly purse: Purse,
    private readonly onFindings: (findings: readonly Finding[]) => void,
  ) {}

  /** Replaces what was on this page. Nobody is told of a draft, which only a stopped review shows. */
  write(page: string, findings: readonly Finding[], { isDraft = false } = {}): void {
    // A flaw has passed its test on the games that there were. To find none says less after a cut.
    const marked = findings.map((one) =>
      this.purse.wasCut && one.level === 'sound' ? { ...one, firm: false } : one,
    );
    this.pages.set(page, marked);
    if (!isDraft) this.onFindings(marked);
  }

  measure(key: string, label: string, { mean, low, high, count }: Measured, scale: Scale): void {
    this.measures[key] = { label, scale, mean, low, high, count };
  }

  review(complete: boolean): Review {
    const { game, plan, purse, choices } = this;
    const details = worstFirst([...this.pages.values()].flat());
    return {
      ...{ format: FORMAT, version: VERSION, game: game.id, title: game.title, seed: plan.seed },
      ...{ budget: purse.seconds, rules: conditionsOf(game, plan).rules, complete },
      games: purse.games,
      findings: details.map(({ text }) => text),
      ...{ choices, remedies: [...this.remedies], measures: { ...this.measures }, details },
      options: plan.options,
    };
  }
}

/** How far to trust the rest comes first, then what has changed. A remedy follows its flaw. */
export function worstFirst(findings: readonly Finding[]): Finding[] {
  const rank = ({ part, kind, level }: Finding) =>
    part === 'trust' && kind !== 'check' ? -2 : part === 'changes' ? -1 : LEVELS.indexOf(level);
  const remedies = findings.filter(({ part }) => part === 'remedies');
  const sorted = findings
    .filter(({ part }) => part !== 'remedies')
    .sort((a, b) => rank(a) - rank(b) || b.weight - a.weight);
  const ordered = sorted.flatMap((finding) => [
    finding,
    ...remedies.filter(({ subject }) => finding.level === 'flaw' && subject === finding.subject),
  ]);
  return [...new Set([...ordered, ...remedies])];
}
