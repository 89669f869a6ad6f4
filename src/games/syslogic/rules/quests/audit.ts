import { ENTITIES } from '../../content/entities.ts';
import { LANGUAGES } from '../../content/text.ts';
import type { FINDINGS } from '../../content/tool-words.ts';
import { EVENTS, isDeed, VALUES } from '../world/watched.ts';
import { ancestorsOf, earnedBy, EVERYTHING, isOpen } from './campaign.ts';
import type { Condition } from './driver.ts';
import type { Quest } from './quest.ts';

export interface Finding {
  /** The quest's place in the list, since ids may clash. */
  readonly index: number;
  readonly kind: keyof typeof FINDINGS;
  readonly name: string;
}

export const watchedBy = (condition: Condition) =>
  'event' in condition ? condition.event : condition.value;

export const isKnown = (condition: Condition) =>
  Object.hasOwn('event' in condition ? EVENTS : VALUES, watchedBy(condition));

/** Whether a quest's trial can ever see it. */
export const isWatchable = (condition: Condition) =>
  isKnown(condition) && !isDeed(watchedBy(condition));

const isEmptyRange = (condition: Condition) =>
  'value' in condition && (condition.atLeast ?? -Infinity) > (condition.atMost ?? Infinity);

/** The round in which each quest opens, for a player who wins all that `canWin` allows. */
export function roundsOf(
  quests: readonly Quest[],
  canWin: (quest: Quest) => boolean = () => true,
): Map<Quest, number> {
  const rounds = new Map<Quest, number>();
  for (let round = 0; ; round++) {
    const done = [...rounds.keys()].filter(canWin).map(({ id }) => id);
    const opened = quests.filter((quest) => !rounds.has(quest) && isOpen(quest, done));
    if (opened.length === 0) return rounds;
    for (const quest of opened) rounds.set(quest, round);
  }
}

export function audit(quests: readonly Quest[]): Finding[] {
  const ancestors = new Map(quests.map((quest) => [quest, ancestorsOf(quest, quests)]));
  const before = (quest: Quest) => ancestors.get(quest) ?? [];
  const canWin = ({ requires }: Quest) =>
    requires.every((one) => isWatchable(one) && !isEmptyRange(one));
  const reached = roundsOf(quests, canWin);
  const won = [...reached.keys()].filter(canWin).map(({ id }) => id);
  const ids = quests.map(({ id }) => id);

  return quests.flatMap((quest, index) => {
    const { id, after, entity, requires, fails, rewards, title, story } = quest;
    const each = (kind: Finding['kind'], names: readonly string[]) =>
      names.map((name) => ({ index, kind, name }));
    const ring = before(quest)
      .filter((other) => before(other).includes(quest))
      .map((other) => other.id);
    const conditions = [...requires, ...fails];
    return [
      ...each('twin', ids.indexOf(id) < index ? [id] : []),
      ...each('cycle', ring.length > 0 ? [ring.join(', ')] : []),
      ...each(
        'unknownQuest',
        after.filter((other) => !ids.includes(other)),
      ),
      ...each('unknownValue', conditions.filter((one) => !isKnown(one)).map(watchedBy)),
      ...each('deed', conditions.filter((one) => isKnown(one) && !isWatchable(one)).map(watchedBy)),
      ...each('emptyRange', conditions.filter(isEmptyRange).map(watchedBy)),
      ...each(
        'unknownReward',
        rewards.modules.filter((type) => !EVERYTHING.modules.includes(type)),
      ),
      ...each(
        'unknownReward',
        rewards.tiles.filter((tile) => !EVERYTHING.tiles.includes(tile)),
      ),
      ...each(
        'lockedEntity',
        earnedBy(before(quest)).entities.includes(entity) ? [] : [ENTITIES[entity].name],
      ),
      ...each('noGoal', requires.length === 0 ? [''] : []),
      ...each(
        'untranslated',
        LANGUAGES.filter((language) => !title[language] || !story[language]),
      ),
      ...each(
        'unreachable',
        reached.has(quest) ? [] : after.filter((other) => !won.includes(other)).slice(0, 1),
      ),
    ];
  });
}
