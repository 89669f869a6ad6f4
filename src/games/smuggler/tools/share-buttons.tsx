import { Button, download, ShareButton, useArcade, type MatchRequest } from '../../../ui/index.ts';
import { writeLevel } from '../rules/level-file.ts';
import type { Level } from '../rules/level.ts';
import { linkTo } from './link.ts';
import type { Study } from './study.ts';

/** What someone should know before they pass a level on. */
export function warningOf(analysis: Study['analysis'] | undefined): string | undefined {
  if (!analysis) return 'The solver has not finished, so this level may have no solution.';
  if (analysis.solvable === null)
    return 'This level is too large to solve here, so it may have no solution.';
  return analysis.solvable ? undefined : 'This level has no solution. Nobody can win it.';
}

interface ShareButtonsProps {
  readonly level: Level | undefined;
  readonly warning?: string;
  readonly play: (request: MatchRequest) => void;
}

/** Play, save and share. Without a level they are shown, but do nothing. */
export function ShareButtons({ level, warning, play }: ShareButtonsProps) {
  const arcade = useArcade();
  const disabled = !level;
  return (
    <>
      <Button
        look="primary"
        icon="play"
        disabled={disabled}
        onPress={() => play({ changes: { level } })}
      >
        Play it
      </Button>
      <Button
        icon="download"
        disabled={disabled}
        onPress={() => download(`${level?.name || 'level'}.json`, writeLevel(level))}
      >
        Save file
      </Button>
      <ShareButton link={level && (() => linkTo(arcade, 'level', level))} warning={warning} />
    </>
  );
}
