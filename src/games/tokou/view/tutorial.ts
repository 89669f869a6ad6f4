import type { Lesson } from '../../../ui/index.ts';

// Every lesson is dealt the same hands. Goro's plan is already in, so End Turn starts the fight.
export const tutorial: readonly Lesson[] = [
  {
    title: 'Plan, then fight',
    opening: ['1:add:range2', '1:commit'],
    steps: [
      {
        text: 'You are Kaen, the fox. Drag Ember Jab to the centre, or tap it. Its cost, in the gold circle, comes out of your lantern.',
        move: 'add:melee1',
      },
      {
        text: 'Cards strike from left to right. Add Foxfire, whose burn hurts again at the end of the turn.',
        move: 'add:range1',
      },
      { text: "Goro has a plan too, and you can't see it. Press End Turn.", move: 'commit' },
    ],
    closing:
      'Attacks alternate, and unspent energy carries over. In a match you can reorder cards, or take them back, until End Turn.',
  },
  {
    title: 'Order makes combos',
    changes: { energy: 4 },
    opening: ['1:commit'],
    steps: [
      {
        text: 'Some runs of cards are combos. Start with Foxfire, a Range 1 card.',
        move: 'add:range1',
      },
      {
        text: 'A card that would finish a combo lights up. Range 1 and then Range 2 is Double Shot: add Lantern Comet.',
        move: 'add:range2',
      },
      { text: 'The label under your plan names the bonus. Press End Turn.', move: 'commit' },
    ],
    closing: "The combo book lists every combo, and your opponent's cards too.",
  },
  {
    title: 'Read your opponent',
    changes: { energy: 5, health: 9 },
    opening: ['1:add:range2', '1:commit'],
    steps: [
      {
        text: 'One Boulder Toss would finish you, and Goro can pay for it. You are first, so lead with Smoke Step: it dodges the next Range card.',
        move: 'add:special1',
      },
      { text: 'Now hit back. Start the Double Shot with Foxfire.', move: 'add:range1' },
      { text: 'Finish it with Lantern Comet.', move: 'add:range2' },
      { text: 'Press End Turn, and see whether you read him right.', move: 'commit' },
    ],
    closing: 'A defence works only on what comes after it, and who is first changes every turn.',
  },
];
