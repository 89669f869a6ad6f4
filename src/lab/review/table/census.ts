// Finds a game's choices from the moves that come up in some of its games.
import type { Style } from './player.ts';
import type { Table } from './table.ts';
import { findTwins, type Played } from './twins.ts';
import { groupMoves, verbOf, type Sighting } from './grouping.ts';
import { fits, type Choice } from './wording.ts';

export interface Census {
  readonly kind: 'census';
  /** They take turns, so that it meets both what good play reaches and what it avoids. */
  readonly styles: readonly Style[];
  readonly games: number;
}

export interface Catalogue {
  readonly choices: readonly Choice[];
  /** How many different moves belong to no choice, as most cells of a large board do. */
  readonly leftOut: number;
  /** For each choice, the place of the first one that is the same in all but name. That may be itself. */
  readonly twins: readonly number[];
  /** For each choice, a number that it shares with those that are offered beside it, directly or by way of others. */
  readonly circles: readonly number[];
  /** Verbs that only follow up an earlier choice, as playing a card follows buying it. */
  readonly routine: readonly string[];
  /** Every name that was in any legal move. */
  readonly names: readonly string[];
}

const MOST_LABELS = 20_000;
const MOST_CHOICES = 120;

export function takeCensus(table: Table, { styles, games }: Census): Catalogue {
  const sightings = new Map<string, Sighting>();
  const followUps = new Map<string, { verb: string; met: number; followed: number }>();
  const played: Played[] = [];
  const circles = new Circles();
  const { length: teams } = table.seating.teams;
  for (let deal = 0; deal < games; deal++) {
    table.begin(deal * teams);
    const style = styles[(deal + Math.floor(deal / styles.length)) % styles.length];
    const line = table.start(style, style);
    const [met, got] = [new Set<string>(), new Set<string>()];
    const made: Played['made'] = [];
    table.finish(line, ({ wordings, seat }, place) => {
      made.push(wordings[place]);
      circles.join(wordings.map(({ label }) => label));
      for (const wording of wordings) {
        const { verb, noun } = verbOf(wording.names);
        if (noun && !met.has(`${seat} ${verb} ${noun}`)) {
          met.add(`${seat} ${verb} ${noun}`);
          const tally = followUps.get(`${verb} ${noun}`) ?? { verb, met: 0, followed: 0 };
          followUps.set(`${verb} ${noun}`, tally);
          tally.met++;
          tally.followed += Number(got.has(`${seat} ${noun}`));
        }
        if (!sightings.has(wording.label) && sightings.size >= MOST_LABELS) continue;
        const sighting = sightings.get(wording.label) ?? { wording, offered: 0, taken: 0 };
        sightings.set(wording.label, sighting);
        if (wordings.length === 1) continue;
        sighting.offered++;
        sighting.taken += Number(wording === wordings[place]);
      }
      got.add(`${seat} ${verbOf(wordings[place].names).noun}`);
    });
    played.push({ deal: deal * teams, trail: line.trail, made });
  }
  const routine = [...new Set([...followUps.values()].map(({ verb }) => verb))].filter((verb) => {
    const nouns = [...followUps.values()].filter((tally) => tally.verb === verb);
    return nouns.filter(({ met, followed }) => followed >= 0.95 * met).length > nouns.length / 2;
  });
  const all = [...sightings.values()];
  const open = all.filter(
    ({ wording, offered }) => offered > 0 && !routine.includes(verbOf(wording.names).verb),
  );
  const offers = (choice: Choice) =>
    open.reduce((sum, { wording, offered }) => sum + (fits(choice, wording) ? offered : 0), 0);
  const choices = groupMoves(open, table.hasBoard)
    .map((choice) => ({ choice, offers: offers(choice) }))
    .sort((a, b) => b.offers - a.offers)
    .slice(0, MOST_CHOICES)
    .map(({ choice }) => choice);
  const names = [...new Set(all.flatMap(({ wording }) => wording.names))];
  const circleOf = (choice: Choice) =>
    circles.of(open.find(({ wording }) => fits(choice, wording))?.wording.label ?? '');
  const leftOut = open.filter(({ wording }) => !choices.some((one) => fits(one, wording))).length;
  return {
    choices,
    leftOut,
    routine,
    names,
    circles: choices.map(circleOf),
    twins: findTwins(table, choices, played),
  };
}

/** A union of disjoint sets of labels. */
class Circles {
  private readonly places = new Map<string, number>();
  private readonly parents: number[] = [];

  of(label: string): number {
    if (!this.places.has(label)) this.places.set(label, this.parents.push(this.parents.length) - 1);
    let place = this.places.get(label) ?? 0;
    while (this.parents[place] !== place) {
      this.parents[place] = this.parents[this.parents[place]];
      place = this.parents[place];
    }
    return place;
  }

  join([first, ...others]: readonly string[]): void {
    for (const other of others) this.parents[this.of(other)] = this.of(first);
  }
}
