import { EFFECTS } from '../rules/designs.ts';
import { gainOn } from '../rules/energy.ts';
import { HAND_LIMIT, titleOf } from '../rules/kinds.ts';
import type { Options } from '../rules/options.ts';
import { KEYWORDS } from '../view/wording.ts';
import { markOf, wordsOf } from './look.tsx';

export function manual(options: Options): string {
  const gains = [1, 2, 3].map((turn) => gainOn(turn, options)).join(', ');
  const effects = EFFECTS.map(
    (effect) => `| {${markOf(effect)}} ${KEYWORDS[effect].name} | ${KEYWORDS[effect].meaning} |`,
  );
  const combos = Object.values(options.combos).map(({ name, run, bonus }) => {
    const cards = run.map((place) => `${/\d|super/.test(place) ? '' : 'any '}${titleOf(place)}`);
    return `| **${name}** | ${cards.join(', ')} | ${wordsOf(bonus).join(', ')} |`;
  });
  return `
You both plan in secret, and then your fighters trade the blows. Take all of your opponent's ${options.health} health to win.

## Setting up

Each player shuffles a fighter's deck, and draws ${options.openingHand} cards. Toss a coin for who is first.

## A turn

1. Gain energy: ${gains} and so on, turn by turn. You keep what you don't spend.
2. Lay a row of cards face down as your plan, out of your opponent's sight. When both are ready, pay their costs.
3. Turn the cards up one at a time, in turns, starting with whoever is first. The longer plan's remainder comes last.
4. Burn hurts, in the same order, and then halves, rounding down.
5. Discard the plans, and draw ${options.draw} cards. You hold ${HAND_LIMIT} at most, and an empty deck is shuffled again from your discards. The other player is now first.

| Effect | What it does |
| --- | --- |
${effects.join('\n')}

A Super can't be parried or dodged, but it can be lost to a stun: lead with a cheap card.

## Combos

Play the cards one after another, and the last gets the bonus. Combos may overlap, and each card finishes only the longest.

| Combo | Cards | Bonus |
| --- | --- | --- |
${combos.join('\n')}
`;
}
