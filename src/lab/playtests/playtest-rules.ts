// Which rules a person's game was played under, in the words that a bot run's has.
import { parseChanges, type Changes } from '../../engine/changes.ts';
import { digestText } from '../../engine/digest.ts';
import type { Game } from '../../engine/game.ts';
import { resolveOptions, sidesOf } from '../../engine/options.ts';
import { changedRules, rulesText, STANDARD } from '../conditions.ts';
import type { Plan } from '../plan.ts';

import { rulesOfOptions, type Playtest } from './playtest.ts';
import { tablesOf } from './tables.ts';

export const NOT_RECORDED = 'not recorded';

/** Reads each different set of rules once, since a log may hold thousands of games. */
export class RulesReader {
  private readonly texts = new Map<string, string>();
  private readonly seats = new Map<string, number | undefined>();

  constructor(private readonly game: Game) {}

  /** A game on paper is taken to be standard unless it says otherwise. One from a screen may be unknown. */
  of({ match, rules, level, source, seats, round }: Playtest): string | undefined {
    // The server named them by the version that was played, whose defaults may not be today's.
    if (round?.place !== undefined) return rules;
    if (!match && rules === undefined && source === 'screen') return undefined;
    const key = match
      ? digestText([match.options, match.rulesVersion])
      : JSON.stringify([rules, level, seats.length]);
    const text =
      this.texts.get(key) ??
      (match
        ? rulesOfOptions(this.game, match.options, match.rulesVersion)
        : this.typed(rules ?? STANDARD, level, seats.length));
    this.texts.set(key, text);
    return text;
  }

  /** How many seats there are under rules as someone typed them, if they can be understood. */
  seatsUnder(rules = STANDARD, level?: string): number | undefined {
    const key = JSON.stringify([rules, level]);
    if (!this.seats.has(key)) this.seats.set(key, this.resolve(rules, level, {})?.seats);
    return this.seats.get(key);
  }

  /** Whether a game was played as a run's were: by its rules, from the start, and with its sides. */
  matching(plan: Plan): (entry: Playtest) => boolean {
    const rules = rulesOfOptions(this.game, plan.options, plan.rulesVersion);
    const sides = plan.matchups ? [] : sidesOf(this.game, plan.options);
    return (entry) =>
      plan.moves.length === 0 &&
      this.of(entry) === rules &&
      entry.seats.every(({ side }, seat) => !side || !sides[seat] || side === sides[seat]);
  }

  private typed(rules: string, level: string | undefined, seats: number): string {
    const { game } = this;
    const asTyped = this.resolve(rules, level, {});
    // House rules in words stay as they are, and match no run.
    if (!asTyped) return rules === STANDARD ? `level=${level}` : rules;
    const seated =
      asTyped.seats === seats
        ? asTyped
        : this.resolve(rules, level, tablesOf(game).get(seats) ?? {});
    if (seated?.seats === seats) return rulesOfOptions(game, seated.options, game.rulesVersion);
    return rulesText([...changedRules(game, asTyped.options, game.rulesVersion), `${seats} seats`]);
  }

  /** Takes `health=12; boardDamage=3`, or the same with commas. */
  private resolve(rules: string, level: string | undefined, more: Changes) {
    const { game } = this;
    const isStandard = rules.trim().toLowerCase() === STANDARD;
    try {
      const changes = parseChanges(isStandard ? [] : rules.split(/;|,(?=[^,;=]*=)/));
      const name = (changes.level ?? level)?.toLowerCase();
      const known = game.levels?.find(({ id, title }) =>
        [id, title].some((one) => one.toLowerCase() === name),
      );
      if (!known && level !== undefined && game.levels) return undefined;
      const own = Object.entries({ ...changes, ...more }).filter(
        ([key]) => !known || key !== 'level',
      );
      const options = resolveOptions(game, Object.fromEntries(own), known?.id);
      return { options, seats: game.rules(options, game.rulesVersion).seats };
    } catch {
      return undefined;
    }
  }
}

/** The entries with their rules named, for an export. */
export function withRules(game: Game, playtests: readonly Playtest[]): Playtest[] {
  const reader = new RulesReader(game);
  return playtests.map((entry) =>
    entry.game === game.id && entry.match ? { ...entry, rules: reader.of(entry) } : entry,
  );
}
