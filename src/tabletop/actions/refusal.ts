import { quote } from '../../engine/errors.ts';
import type { Seat } from '../../engine/rules.ts';
import type { Stage } from '../stage.ts';
import { capital, listText, spaced } from '../words.ts';
import { call } from './deed.ts';
import type { Lister, Question } from './lister.ts';

import { valueText } from './sentence.ts';
import type { Verdict } from './types.ts';

const MOST_EXAMPLES = 6;
const prompts = new WeakMap<Question, string>();

/** What a seat is asked just now, in a sentence. */
export function promptOf({ state }: Stage, lister: Lister, question: Question, seat: Seat): string {
  const begun = state.chosen[seat];
  const choice = begun === null ? undefined : lister.find(begun, seat).choice;
  const prompt = choice?.prompt ?? state.flow.tasks.at(0)?.prompt ?? prompts.get(question);
  if (prompt !== undefined) return prompt;
  const { deeds, isOptional, pass } = question;
  const starts = deeds.map((deed) => lister.start(deed, seat));
  const names = starts.map(({ deed, chosen }) =>
    [
      spaced(deed.name),
      ...chosen.slice(0, 1).map((value) => valueText(deed.choices[0], value)),
    ].join(' '),
  );
  const declining = isOptional ? [pass === 'done' ? 'say that you are done' : pass] : [];
  const first = deeds.length === 1 && !isOptional ? starts[0].choice : undefined;
  const opening = `${capital(listText([...names, ...declining], 'or'))}.${first ? ` ${first.prompt}` : ''}`;
  prompts.set(question, opening);
  return opening;
}

/** Why a move is not legal. Like the list of moves, it reads only what the seat can see. */
export function refusalOf(
  stage: Stage,
  lister: Lister,
  question: Question,
  seat: Seat,
  move: unknown,
  namesMoves = true,
): string {
  const legal: string[] = [];
  lister.list(question, seat, legal);
  const more = legal.length > MOST_EXAMPLES ? ['others'] : [];
  const examples = namesMoves
    ? ` You can play ${listText([...legal.slice(0, MOST_EXAMPLES), ...more], 'or')}.`
    : '';
  const text = typeof move === 'string' ? move : '';
  const begun = stage.state.chosen[seat];
  if (begun !== null && !text.startsWith(`${begun}:`)) return `Finish ${begun} first.${examples}`;
  if (text === question.pass) return `You can't pass while you have a move.${examples}`;
  const [name, ...parts] = text.split(':');
  const deed = question.deeds.find((one) => one.name === name);
  if (!deed) return `${quote(name)} is no move now.${examples}`;
  const reasonOf = (verdict: Verdict | undefined, usual: string) => {
    if (verdict === true) return undefined;
    return typeof verdict === 'string' ? verdict : usual;
  };
  stage.reader = seat;
  for (const test of begun === null ? deed.tests : []) {
    const reason = reasonOf(test(seat), `You can't ${spaced(name)} now.${examples}`);
    if (reason) return reason;
  }
  const made = begun === null ? deed.givens : begun.split(':').length - 1;
  const choice = deed.choices.at(made);
  if (!choice || parts.length !== made + 1) return `A move makes one choice.${examples}`;
  const [before, path] = lister.trail(text, seat).slice(made);
  if (!before) return `That is not what you were asked.${examples}`;
  if (!path) {
    const zone = choice.zone?.(seat, before.chosen);
    const part = quote(parts[made]);
    return `${zone ? `There is no ${part} in ${zone.label}` : `${part} is no ${choice.noun} to choose`}.${examples}`;
  }
  const what = valueText(choice, path.chosen[made]);
  const judged = (rule: typeof choice.test, usual: string) =>
    rule && reasonOf(call(rule, seat, path.chosen), `${usual}${examples}`);
  return (
    judged(choice.test, `You can't choose ${what} now.`) ??
    judged(choice.follow, 'You must follow if you can.') ??
    `With ${what} you would have no way to finish.${examples}`
  );
}
