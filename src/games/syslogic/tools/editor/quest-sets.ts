import { defineWorkshop } from '../../../../ui/index.ts';
import { text } from '../../content/text.ts';
import { TOOL_WORDS } from '../../content/tool-words.ts';
import { QUESTS } from '../../rules/quests/campaign.ts';
import { formatQuests, parseQuests, questsSchema, type Quest } from '../../rules/quests/quest.ts';

export const BUILT_IN = 'built-in';

export const questSets = defineWorkshop({
  name: 'syslogic.quest-drafts',
  noun: 'Quest set',
  version: 2,
  schema: questsSchema.min(1),
  blank: [...QUESTS],
  examples: [{ id: BUILT_IN, name: 'sys:logic', value: [...QUESTS] }],
  file: { read: parseQuests, write: formatQuests },
});

export function questAfter({ id, entity }: Quest, quests: readonly Quest[]): Quest {
  let number = quests.length + 1;
  while (quests.some((quest) => quest.id === `quest-${number}`)) number++;
  return {
    id: `quest-${number}`,
    title: TOOL_WORDS.add,
    story: text('', ''),
    hint: text('', ''),
    entity,
    after: [id],
    requires: [],
    fails: [],
    timeLimit: 30,
    rewards: { entities: [], modules: [], tiles: [] },
    solution: {},
  };
}

/** A new id is followed by the quests that come after it, unless another quest shares an id. */
export function revised(quests: readonly Quest[], index: number, changes: Partial<Quest>): Quest[] {
  const { id: old } = quests[index];
  const { id = old } = changes;
  const isShared = quests.some(
    (other, place) => place !== index && (other.id === old || other.id === id),
  );
  const follow = (quest: Quest) => ({
    ...quest,
    after: quest.after.map((one) => (one === old && !isShared ? id : one)),
  });
  return quests.with(index, { ...quests[index], ...changes }).map(follow);
}
