import { useMemo } from 'react';
import { useArcade } from '../../../ui/index.ts';
import { firstState } from '../rules/state.ts';
import { worldOf } from '../rules/world.ts';
import { linkTo, tryLevel } from './link.ts';
import { Preview } from './preview.tsx';
import { ShareButtons, warningOf } from './share-buttons.tsx';
import { useWorkshop } from './use-workshop.ts';
import './tools.css';

/** Where a shared link leads. It gives nothing of the solution away. */
export default function LevelPage() {
  const arcade = useArcade();
  const { level: text = '' } = arcade.query;
  const { level, problem } = useMemo(() => tryLevel(text, 'The level in this link'), [text]);
  const { latest, working } = useWorkshop(level, (workshop, asked) => workshop.study(asked));
  if (!level) {
    return (
      <p className="problem" role="alert">
        {problem} The link may have been cut short.
      </p>
    );
  }
  const world = worldOf(level);
  const analysis = working ? undefined : latest?.answer.analysis;
  const warning = warningOf(analysis);
  const origin = { kind: 'link', page: 'level', query: arcade.query } as const;
  return (
    <section className="smuggler-findings smuggler-shared panel">
      <h2>{level.name}</h2>
      {level.story?.brief && <p>{level.story.brief}</p>}
      {analysis?.solvable === false && <p className="smuggler-warning">{warning}</p>}
      <Preview world={world} state={firstState(world)} />
      <div className="buttons">
        <ShareButtons
          {...{ level, warning }}
          play={(request) => arcade.start({ ...request, origin })}
        />
        <a className="button" href={linkTo(arcade, 'editor', level)}>
          Open in the editor
        </a>
      </div>
    </section>
  );
}
