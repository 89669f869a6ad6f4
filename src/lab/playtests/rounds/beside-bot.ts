// What people choose, beside what a bot does in the very same positions.
import { groupedBy } from '../../grouped-by.ts';
import type { Block } from '../../reports/report.ts';
import { counted, figure } from '../../statistics/figures.ts';
import type { Choices } from './feedback.ts';
import { isVerified, type Tested } from './tested.ts';
import { overTesters, partiesOf } from './testers.ts';

const MOST_SHOWN = 10;

type Pair = Choices['pairs'][number];

const pairsOf = ({ round }: Tested) => round.choices?.pairs ?? [];

/** Where there are too many moves to list, those with the same first word are one choice: `buy`. */
function namer(texts: readonly string[]): (text: string) => string {
  const kindOf = (text: string) => /^[a-z][a-z-]+(?=[^a-z\d-])/i.exec(text)?.[0] ?? text;
  const [moves, kinds] = [texts, texts.map(kindOf)].map((all) => new Set(all).size);
  return moves > 2 * MOST_SHOWN && kinds > 1 ? kindOf : (text) => text;
}

export function besideBot(entries: readonly Tested[]): { findings: string[]; blocks: Block[] } {
  const compared = entries.filter((entry) => pairsOf(entry).length > 0);
  const parts = [...groupedBy(compared, ({ round }) => round.choices?.bot ?? '')].map(
    ([bot, own]) => {
      const name = bot.startsWith('learned') ? 'the learned bot' : `the bot ${bot}`;
      const parties = partiesOf(own);
      const rate = (holds: (pair: Pair) => boolean) =>
        overTesters(parties, (entry) => pairsOf(entry).map((pair) => Number(holds(pair))), 'share');
      const pairs = own.flatMap(pairsOf);
      const texts = pairs.flatMap((pair) => [pair.person, pair.bot]);
      const nameOf = namer(texts);
      const names = new Map([...new Set(texts)].map((text) => [text, nameOf(text)]));
      const points = [...groupedBy(texts, (text) => names.get(text) ?? text)]
        .sort(([, a], [, b]) => b.length - a.length)
        .slice(0, MOST_SHOWN)
        .flatMap(([choice]) => {
          const label = choice.length > 40 ? `${choice.slice(0, 39)}…` : choice;
          return [
            { ...rate((pair) => names.get(pair.person) === choice), label: `${label}: people` },
            {
              ...rate((pair) => names.get(pair.bot) === choice),
              label: `${label}: bot`,
              beside: true,
            },
          ];
        });
      const same = figure(
        rate((pair) => pair.person === pair.bot),
        'share',
      );
      const block: Block = {
        kind: 'intervals',
        title: `What people choose, beside ${name}`,
        note: 'The commonest choices, as shares of the same decisions.',
        scale: 'share',
        points,
      };
      return {
        block,
        said: `People make the same move as ${name} in ${same} of ${counted(pairs.length, 'decision')}.`,
      };
    },
  );
  const waiting = entries.filter((entry) => isVerified(entry) && !entry.round.choices).length;
  const later = waiting > 0 ? [`Not yet set beside a bot: ${waiting} of the matches.`] : [];
  return {
    findings: [...parts.map(({ said }) => said), ...later],
    blocks: parts.map(({ block }) => block),
  };
}
