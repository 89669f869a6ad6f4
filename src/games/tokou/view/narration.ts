import type { Finish } from '../../../ui/index.ts';
import type { Event, Result } from '../rules/events.ts';
import type { Options } from '../rules/options.ts';
import type { Table } from '../rules/table.ts';
import type { View } from '../rules/view.ts';

const RESULTS: Readonly<Record<Result, string>> = {
  landed: '',
  blocked: ', which is blocked',
  dodged: ', which is dodged',
  parried: ', which is parried',
  stunned: ', but is stunned and loses it',
};

function sentenceOf({ names, cards, options }: Table, event: Event): string {
  switch (event.type) {
    case 'ready':
      return `${names[event.seat]} is ready.`;
    case 'reveal':
      return `Turn ${event.turn}: ${names[event.initiative]} has the initiative.`;
    case 'attack': {
      const { seat, kind, combo, result } = event;
      const finished = combo === null ? '' : ` for ${options.combos[combo].name}`;
      return `${names[seat]} plays ${cards[seat][kind].name}${finished}${RESULTS[result]}.`;
    }
    case 'burn':
      return `${names[event.seat]} burns.`;
    case 'fall':
      return `${names[event.seat]} falls.`;
  }
}

/** What happened, for screen readers. */
export function narrate(table: Table, events: readonly Event[], { corners }: View): string {
  const sentences = events.map((event) => sentenceOf(table, event));
  const standings = corners.map(
    ({ health, energy }, seat) => `${table.names[seat]} has ${health} health and ${energy} energy.`,
  );
  return [...sentences, ...(events.some(({ type }) => type === 'reveal') ? standings : [])].join(
    ' ',
  );
}

export function explainEnding({
  view,
  options,
  outcome,
}: Finish<View, Options>): string | undefined {
  const { fall, turn, corners } = view;
  if (fall?.by !== outcome.reason) return undefined;
  const [loser, winner] = [fall.seat, fall.seat ^ 1].map(
    (seat) => options.cards[options.fighters[seat]].name,
  );
  const how = {
    ko: `${winner} knocked ${loser} out`,
    burn: `${loser} fell to ${winner}'s flames`,
    parry: `${loser} ran into ${winner}'s parry and fell`,
  }[fall.by];
  return `${how} in turn ${turn}. ${winner} had ${corners[fall.seat ^ 1].health} health left.`;
}
