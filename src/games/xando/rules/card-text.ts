import stock from '../content/powers.json' with { type: 'json' };
import type { Effect, PowerDesign } from './options.ts';

const CONDITIONS = {
  always: '',
  blocks: 'Block two in a row, and ',
  threatens: 'Make two in a row, and ',
  wins: 'Win a board, and ',
  exposes: 'Instead of handing over a board or a free choice, ',
};

const REMOVED = {
  beside: 'the enemy marks beside this one',
  neighbours: 'the enemy marks in this cell of the neighbouring boards',
  opposite: 'the enemy mark opposite this one',
  last: 'the mark that your opponent just made',
};

const SENT = {
  anywhere: 'give your opponent a free choice',
  here: 'keep your opponent here',
  weakest: 'send your opponent to their weakest board',
};

function wordsFor(effect: Effect): string {
  switch (effect.type) {
    case 'damage':
      return `deal ${effect.amount} damage`;
    case 'bounty':
      return `have this board deal ${effect.amount} more damage if you win it`;
    case 'remove':
      return `remove ${REMOVED[effect.marks]}`;
    case 'pull':
      return 'pull your marks in this row and column out of lost boards';
    case 'ward':
      return 'cancel the next enemy mark that would win this board';
    case 'disarm':
      return 'cancel a use of your opponent’s latest power';
    case 'again':
      return 'follow your own mark and play again';
    case 'anchor':
      return 'take your next turn on this board too';
    case 'send':
      return SENT[effect.to];
  }
}

const workingsOf = ({ when, effects }: { when: string; effects: readonly object[] }) =>
  JSON.stringify([when, effects.map((effect) => Object.entries(effect).sort())]);

/** A card's own text, unless that is empty, or was written for a power that works differently. */
export function cardText(design: PowerDesign): string {
  const original = Object.values(stock).find(({ text }) => text === design.text);
  const fits = original ? workingsOf(original) === workingsOf(design) : design.text !== '';
  if (fits) return design.text;
  const text = `${CONDITIONS[design.when]}${design.effects.map(wordsFor).join(' and ')}.`;
  return text.charAt(0).toUpperCase() + text.slice(1);
}
