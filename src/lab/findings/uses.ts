// Whether using a card or a power goes with winning.
import type { Result } from '../result.ts';
import { judgeLead, type Summary } from './contest.ts';
import { counted, listed } from '../statistics/figures.ts';
import {
  gamesToSettle,
  marginText,
  RISKS,
  strongestFirst,
  type Verdict,
} from '../statistics/verdict.ts';

const MOST_NAMED = 4;

export function judgeUses({ standings }: Summary): { key: string; verdict: Verdict }[] {
  const { isTeam } = standings;
  const leads = [...standings.uses].flatMap(([key, use]) => {
    const lead = use.lead(isTeam);
    return lead ? [{ key, lead }] : [];
  });
  return leads.map(({ key, lead }) => ({
    key,
    verdict: judgeLead(lead, RISKS.uses / leads.length),
  }));
}

/** The verdicts as a result keeps them, for its table. */
export function storedUses(uses: ReturnType<typeof judgeUses>): Result['uses'] {
  if (uses.length === 0) return undefined;
  const entries = uses.map(
    ({ key, verdict: { shown, kind, isWidened, risk } }) =>
      [key, { ...shown, confidence: isWidened ? 1 - risk : 0.95, verdict: kind }] as const,
  );
  return Object.fromEntries(entries);
}

/** One line for them all. The figures are in the table. */
export function findingOnUses(run: Summary, uses: ReturnType<typeof judgeUses>): string[] {
  if (uses.length === 0) return [];
  const label = ({ key }: { key: string }) => run.metrics.definitions[key].label;
  const all = strongestFirst(uses);
  const found = all.filter(({ verdict }) => verdict.kind === 'differs');
  const parts = [1, -1].flatMap((sign) => {
    const names = found.filter(({ verdict }) => verdict.shown.mean * sign > 0).map(label);
    return names.length > 0
      ? `${sign > 0 ? 'winning' : 'losing'} goes with ${listed(names, MOST_NAMED)}`
      : [];
  });
  if (parts.length > 0) {
    const text = parts.join('; ');
    const mixed = run.metrics.plan.bots.length > 1 ? ", and may be just a better bot's habit" : '';
    return [
      `${text[0].toUpperCase()}${text.slice(1)}. That is only a correlation${mixed} (see Uses): playbench review measures what each is worth.`,
    ];
  }
  if (!run.isJudged) return [];
  const open = all.find(({ verdict }) => verdict.kind === 'open');
  const which = all.length > 1 ? `any of the ${counted(all.length, 'use')}` : label(all[0]);
  if (!open)
    return [`No score moves by more than ${marginText(all[0].verdict)} with ${which} (see Uses).`];
  const more = counted(gamesToSettle([open.verdict], run.games), 'more game');
  return [
    `Too few games to tell whether ${which} goes with winning (see Uses). About ${more} should settle it${all.length > 1 ? ` for ${label(open)}` : ''}.`,
  ];
}
