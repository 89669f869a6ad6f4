import { useEffect, useState } from 'react';
import { ACTIONS, announce, Button } from '../../../ui/index.ts';
import { text } from '../content/text.ts';
import { WORDS } from '../content/words.ts';
import { watchedBy } from '../rules/quests/audit.ts';
import { holds, type Condition, type Progress } from '../rules/quests/driver.ts';
import type { Quest } from '../rules/quests/quest.ts';
import type { View } from '../rules/state.ts';
import { labelOf, valueOf, VALUES } from '../rules/world/watched.ts';
import { TRY } from './actions.ts';
import { useWording, type Wording } from './language.ts';
import { amountReached } from './reached.ts';

const nameOf = (condition: Condition) => {
  const name = watchedBy(condition);
  return labelOf(name) ?? text(name, name);
};

function targetOf(condition: Condition, { say, number }: Wording): string {
  if ('event' in condition) return number(condition.times);
  const { value, atLeast: from, atMost: to, seconds } = condition;
  let amount = number(from ?? 0);
  if (to !== undefined)
    amount = from === undefined ? say(WORDS.atMost, { to }) : say(WORDS.range, { from, to });
  const what = `${amount}\u00a0${VALUES[value]?.unit ?? ''}`.trim();
  return seconds ? say(WORDS.held, { what, seconds }) : what;
}

function shareOf(condition: Condition, count: number, now: number): number {
  if (holds(condition, count)) return 1;
  if ('event' in condition) return count / condition.times;
  if (condition.seconds) return Math.max(0, count) / 1000 / condition.seconds;
  return condition.atLeast && now < condition.atLeast ? now / condition.atLeast : 0;
}

function Conditions({
  quest,
  view,
  list,
}: QuestProps & {
  readonly list: 'requires' | 'fails';
}) {
  const wording = useWording();
  const { trial, world } = view;
  return quest[list].map((condition, index) => {
    const count = trial?.[list][index] ?? -1;
    const now = 'event' in condition ? count : valueOf(world, condition.value);
    const isMet = holds(condition, count);
    const isLive = trial?.status === 'running';
    const reached = trial?.status === 'failed' ? trial.reached[list][index] : undefined;
    const share = isLive ? shareOf(condition, count, now) : Number(isMet);
    return (
      <li
        key={index}
        data-list={list}
        data-met={isMet}
        style={{ backgroundSize: `${Math.min(1, share) * 100}% 100%` }}
      >
        <b>
          {isMet && (list === 'fails' ? '✗ ' : '✓ ')}
          {wording.say(list === 'fails' ? WORDS.avoid : WORDS.goal)}
        </b>{' '}
        {wording.say(nameOf(condition))}: {isLive && `${wording.number(now, 0)} / `}
        {reached && `${amountReached(condition, reached, wording)} / `}
        {targetOf(condition, wording)}
      </li>
    );
  });
}

/** Why the test failed, and what it reached. */
function verdictOf(quest: Quest, { reached }: Progress, wording: Wording): string {
  const { say } = wording;
  const broken = quest.fails.findIndex((one, index) => holds(one, reached.fails[index].count));
  if (broken >= 0) {
    const cause = quest.fails[broken];
    const amount = amountReached(cause, reached.fails[broken], wording);
    return `${say(WORDS.failed, { what: say(nameOf(cause)) })} ${say(WORDS.overshot, { amount })}`;
  }
  const missed = quest.requires.findIndex(
    (one, index) => !holds(one, reached.requires[index].count),
  );
  if (missed < 0) return `${say(WORDS.timeUp)} ${say(WORDS.apart)}`;
  const goal = quest.requires[missed];
  const shortfall = say(WORDS.reached, {
    what: say(nameOf(goal)),
    amount: amountReached(goal, reached.requires[missed], wording),
    target: targetOf(goal, wording),
  });
  return `${say(WORDS.timeUp)} ${shortfall}`;
}

interface QuestProps {
  readonly quest: Quest;
  readonly view: View;
}

export function QuestCard({ quest, view }: QuestProps) {
  const { say } = useWording();
  const [showsHint, setShowsHint] = useState(false);
  return (
    <section className="sl-card">
      <h2>{say(quest.title)}</h2>
      <p className="sl-story" data-hint={showsHint} aria-live="polite">
        {say(showsHint ? quest.hint : quest.story)}
      </p>
      <ul className="sl-conditions">
        <Conditions {...{ quest, view }} list="requires" />
        <Conditions {...{ quest, view }} list="fails" />
      </ul>
      <div className="sl-card-tools">
        <Button
          look="quiet"
          icon="hint"
          action={ACTIONS.hint}
          onPress={() => setShowsHint(!showsHint)}
        >
          {say(WORDS.hint)}
        </Button>
      </div>
    </section>
  );
}

/** The button that starts the test, and how the test stands. */
export function Attempt({
  quest,
  view: { trial },
  attempt,
}: QuestProps & { readonly attempt: () => void }) {
  const wording = useWording();
  const { say } = wording;
  const verdict = trial?.status === 'failed' ? verdictOf(quest, trial, wording) : undefined;
  useEffect(() => void (verdict && announce(verdict)), [verdict]);
  return (
    <div className="sl-attempt">
      <span data-spot="try">
        <Button look="primary" icon="flag" action={TRY} onPress={attempt}>
          {say(verdict ? WORDS.tryAgain : WORDS.try)}
        </Button>
      </span>
      {verdict && (
        <p className="sl-verdict" data-failed>
          {verdict}
        </p>
      )}
      {trial?.status === 'running' && (
        <p className="sl-verdict">
          {say(WORDS.trying, { seconds: Math.ceil(quest.timeLimit - trial.milliseconds / 1000) })}
        </p>
      )}
    </div>
  );
}
