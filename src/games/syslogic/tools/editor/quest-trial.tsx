import { useState } from 'react';
import { Button, notifyError, useRecord, type Draft } from '../../../../ui/index.ts';
import { TOOL_WORDS } from '../../content/tool-words.ts';
import type { Circuits } from '../../rules/grid/circuit.ts';
import { questSchema, type Quest } from '../../rules/quests/quest.ts';
import { homes } from '../../view/homes.ts';
import { useWording } from '../../view/language.ts';
import { playtestWins } from '../../view/playtest-wins.ts';
import { optionsFor, usable, verdictOn } from './solution.ts';

interface QuestTrialProps {
  readonly quest: Quest;
  readonly draft: Draft<Quest[]>;
  readonly change: (changes: Partial<Quest>) => void;
}

/** Through the schema, so that equal quests give equal texts. */
const textOf = (quest: Quest) => JSON.stringify(questSchema.parse(quest));

/** Plays a quest, has its stored circuit play it, and stores another. */
export function QuestTrial({ quest, draft, change }: QuestTrialProps) {
  const { say } = useWording();
  const quests = draft.value;
  const [won = {}] = useRecord(playtestWins, quest.id);
  const [report, setReport] = useState<{ of: string; words: (keyof typeof TOOL_WORDS)[] }>();
  const tell = (about: Quest, ...words: (keyof typeof TOOL_WORDS)[]) =>
    setReport({ of: textOf(about), words });

  const play = () =>
    quest.requires.length === 0
      ? tell(quest, 'noGoal')
      : draft.playtest({ changes: optionsFor(quest, quests) }, { quest: quest.id });
  const store = (solution: Circuits | undefined) => {
    if (!solution) return tell(quest, 'emptySandbox');
    const solved = { ...quest, solution };
    change({ solution });
    tell(solved, 'stored', verdictOn(solved, quests));
  };
  const adopt = async () => store(usable((await homes.get('sandbox')) ?? {}, quest, quests));
  const winner = usable(won, quest, quests);
  return (
    <>
      <Button look="primary" icon="play" onPress={play}>
        {say(TOOL_WORDS.playtest)}
      </Button>
      <Button onPress={() => tell(quest, verdictOn(quest, quests))}>
        {say(TOOL_WORDS.verify)}
      </Button>
      {winner && (
        <Button
          icon="flag"
          disabled={textOf({ ...quest, solution: winner }) === textOf(quest)}
          onPress={() => store(winner)}
        >
          {say(TOOL_WORDS.adoptWinner)}
        </Button>
      )}
      <Button onPress={() => void adopt().catch(notifyError)}>{say(TOOL_WORDS.adopt)}</Button>
      <p role="status">
        {report?.of === textOf(quest) &&
          report.words.map((word) => say(TOOL_WORDS[word])).join(' ')}
      </p>
    </>
  );
}
