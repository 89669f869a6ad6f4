import { useMemo } from 'react';
import { ACTIONS, Button } from '../../../../ui/index.ts';
import { Findings } from '../findings.tsx';
import { tryLevel } from '../link.ts';
import { ShareButtons } from '../share-buttons.tsx';
import { useWorkshop } from '../use-workshop.ts';
import { BeamSection } from './beam-section.tsx';
import { CargoSection, ConflictSection } from './cargo-section.tsx';
import { ShipSection, StorySection } from './ship-section.tsx';
import { useDraft, type Opened } from './use-draft.ts';
import { ZoneSection } from './zone-section.tsx';

interface EditorProps {
  readonly opened: Opened;
  readonly onSaved: () => void;
}

export function Editor({ opened, onSaved }: EditorProps) {
  const { level, edit, undo, redo } = useDraft(opened, onSaved);
  const { level: sound, problem } = useMemo(
    () => tryLevel(JSON.stringify(level), 'Not playable'),
    [level],
  );
  // Typing a title or a story changes no answer, so it starts no search.
  const puzzleText = sound && JSON.stringify({ ...sound, name: '', story: undefined });
  const puzzle = useMemo(
    () => (puzzleText ? tryLevel(puzzleText, '').level : undefined),
    [puzzleText],
  );
  const { latest, working } = useWorkshop(puzzle, (workshop, asked) => workshop.study(asked));
  const analysis = working ? undefined : latest?.answer.analysis;
  const par = analysis?.solvable ? analysis.length : sound?.par;
  const verdict =
    problem ?? (analysis ? (analysis.solvable ? `Par ${par}` : 'No solution found') : 'Solving…');
  return (
    <div className="smuggler-bench">
      <div className="smuggler-forms">
        <ZoneSection {...{ level, edit }} />
        <ShipSection {...{ level, edit }} />
        <CargoSection {...{ level, edit }} />
        <ConflictSection {...{ level, edit }} />
        <BeamSection {...{ level, edit }} />
        <StorySection {...{ level, edit }} />
        <p className="smuggler-ticker" aria-hidden>
          {verdict}
        </p>
      </div>
      <section
        className="smuggler-findings panel"
        aria-label="Solver"
        aria-busy={working}
        data-stale={problem !== undefined}
      >
        <div className="buttons">
          <ShareButtons
            level={sound && { ...sound, par }}
            origin={{ kind: 'editor', page: 'editor' }}
          />
          <Button
            look="quiet"
            icon="undo"
            label="Undo"
            action={ACTIONS.undo}
            disabled={!undo}
            onPress={() => undo?.()}
          />
          <Button
            look="quiet"
            icon="redo"
            label="Redo"
            action={ACTIONS.redo}
            disabled={!redo}
            onPress={() => redo?.()}
          />
        </div>
        {problem && (
          <p className="smuggler-warning" role="alert">
            {problem}
          </p>
        )}
        {working && <p className="smuggler-working">Solving…</p>}
        {latest && (
          <Findings
            key={JSON.stringify(latest.question)}
            level={latest.question}
            study={latest.answer}
          />
        )}
      </section>
    </div>
  );
}
