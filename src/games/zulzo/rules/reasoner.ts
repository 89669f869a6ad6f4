// The bot. It plays from its view alone, and its remarks are Angelo's hints.
import { z } from 'zod';
import type { Bots } from '../../../engine/index.ts';
import { deduce, stepsToJudge } from './deduce.ts';
import { interpret } from './explain.ts';
import { allDoors, doorsIn, mirror } from './floor.ts';
import type { Move } from './move.ts';
import { mention, pitchName, roomName, sourceName } from './names.ts';
import type { Options } from './options.ts';
import { plainText } from './rich-text.ts';
import { unanswered, type State } from './state.ts';
import type { View } from './view.ts';
import { quote } from './wording.ts';

interface Advice {
  readonly move: Move;
  readonly remark: string;
}

function answerPad({ floor, climb, tunes }: View, source: number): Advice {
  const answer = mirror(floor, tunes[source]);
  const { notes } = climb.visits[source];
  const pad = mention(floor, source);
  const wrong = notes.findIndex((pitch, index) => pitch !== answer[index]);
  if (wrong >= 0)
    return {
      move: { type: 'erase', source },
      remark: `Listen again to note ${wrong + 1} of ${pad}.`,
    };
  if (notes.length === answer.length)
    return { move: { type: 'ring', source }, remark: `Your answer to ${pad} is ready to ring.` };
  const heard = pitchName(floor, tunes[source][notes.length]);
  return {
    move: { type: 'note', source, pitch: answer[notes.length] },
    remark: `Note ${notes.length + 1} of ${pad} is ${heard}. Turn it upside down.`,
  };
}

/** Points at the next clue that the chalk has not used. It never names the safe door. */
function nudge({ floor, climb, lines }: View): string {
  const deduction = deduce(floor, lines);
  const { dizzy, doorSteps, left } = deduction;
  if (climb.chalked & left)
    return 'One of your chalk crosses is a mistake. Check each against the log.';
  const standing = allDoors(floor) & ~climb.chalked & ~climb.sprung;
  const step = doorSteps.find(({ allows }) => standing & ~allows);
  if (!step) return 'You have ruled out every trap. Trust yourself.';
  const { source, line, allows } = step;
  const mistaken = dizzy[source] === true;
  const unmasking = stepsToJudge(deduction, [source]).map(
    ({ source: witness, about }) =>
      `From what ${mention(floor, witness)} says, ${sourceName(floor, about)} ${dizzy[about] ? 'is' : 'is not'} dizzy. `,
  );
  const clue = `${unmasking.join('')}${sourceName(floor, source)} says: “${quote(floor, source, line, mistaken)}”`;
  if ((standing & allows) === left)
    return `${clue} ${mistaken ? 'A dizzy liar gets it right.' : 'What is the opposite of that?'}`;
  return `${clue} ${interpret(floor, source, line, mistaken)} Chalk the doors that don’t fit.`;
}

export function advise(view: View): Advice {
  const { floor, climb, lines } = view;
  if (climb.phase !== 'seeking')
    return { move: { type: 'next' }, remark: 'Onward, when you are ready.' };
  const source = climb.visits.findIndex(({ heard }) => !heard);
  if (source >= 0) {
    const room = roomName(floor, floor.sources[source].room);
    const remark = `You have not heard ${mention(floor, source)} yet. Look in the ${room}.`;
    return { move: { type: 'ask', source }, remark };
  }
  const pad = unanswered(floor, climb).at(0);
  if (pad !== undefined) return answerPad(view, pad);
  const [door] = doorsIn(floor, deduce(floor, lines).left & ~climb.sprung);
  return { move: { type: 'open', door: floor.doors[door].number }, remark: plainText(nudge(view)) };
}

const settings = z.strictObject({
  guesses: z.number().min(0).max(1).meta({ description: 'How often it opens a door at random.' }),
});

export const bots: Bots<State, Move, View, Options, z.infer<typeof settings>> = {
  settings,
  presets: {
    easy: { guesses: 0.5 },
    normal: { guesses: 0.25 },
    hard: { guesses: 0.1 },
    master: { guesses: 0 },
  },
  create: ({ guesses }) => ({
    decide({ view, moves }, rng) {
      const advice = advise(view);
      const guessing = advice.move.type === 'open' && rng.chance(guesses);
      const choice = guessing
        ? { move: rng.pick(moves.filter(({ type }) => type === 'open')) }
        : advice;
      return { ...choice, iterations: 0, candidates: [] };
    },
  }),
};
