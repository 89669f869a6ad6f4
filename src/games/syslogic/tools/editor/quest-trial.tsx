import { useState } from 'react';
import { Match } from '../../../../engine/index.ts';
import { Button, notifyError, useArcade } from '../../../../ui/index.ts';
import { TOOL_WORDS } from '../../content/tool-words.ts';
import { syslogic } from '../../rules/game.ts';
import { unlockedFor } from '../../rules/quests/campaign.ts';
import type { Quest } from '../../rules/quests/quest.ts';
import { useWording } from '../../view/language.tsx';
import { homes } from '../../view/homes.ts';

interface QuestTrialProps {
  readonly quest: Quest;
  readonly quests: readonly Quest[];
  readonly change: (changes: Partial<Quest>) => void;
}

/** Plays a quest, or has its stored circuit play it, with only what is unlocked by then. */
export function QuestTrial({ quest, quests, change }: QuestTrialProps) {
  const { say } = useWording();
  const { start } = useArcade();
  const [result, setResult] = useState<{ quests: readonly Quest[]; passes: boolean }>();
  const options = () => ({ quest, unlocked: unlockedFor(quest, quests) });
  const verify = () => {
    const match = new Match(syslogic, { options: options() });
    setResult({ quests, passes: match.rules.puzzle?.solve?.(match.copyState()).solvable === true });
  };
  const adopt = async () => {
    const circuits = Object.entries((await homes.get('sandbox')) ?? {});
    change({ solution: Object.fromEntries(circuits.filter(([, { wires }]) => wires.length > 0)) });
  };
  return (
    <>
      <Button
        look="primary"
        icon="play"
        onPress={() => start({ changes: options(), origin: { kind: 'editor', page: 'editor' } })}
      >
        {say(TOOL_WORDS.playtest)}
      </Button>
      <Button onPress={verify}>{say(TOOL_WORDS.verify)}</Button>
      <p role="status">
        {result?.quests === quests && say(result.passes ? TOOL_WORDS.passes : TOOL_WORDS.flunks)}
      </p>
      <Button onPress={() => void adopt().catch(notifyError)}>{say(TOOL_WORDS.adopt)}</Button>
    </>
  );
}
