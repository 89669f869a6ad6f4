import { useMemo, useRef } from 'react';
import { cloneData } from '../../../../engine/index.ts';
import type { Draft } from '../../../../ui/index.ts';
import type { Level } from '../../rules/level.ts';
import { Findings } from '../findings.tsx';
import { tryLevel } from '../link.ts';
import { ShareButtons, warningOf } from '../share-buttons.tsx';
import { useWorkshop } from '../use-workshop.ts';
import { BeamSection } from './beam-section.tsx';
import { CargoSection, ConflictSection } from './cargo-section.tsx';
import type { Edit } from './edits.ts';
import { problemsOf } from './problems.ts';
import { ShipSection, StorySection } from './ship-section.tsx';
import { ZoneSection } from './zone-section.tsx';

/** A draft's forms, beside what the solver makes of it. */
export function LevelBench({ draft }: { readonly draft: Draft<Level> }) {
  const level = draft.value;
  const edit: Edit = (change) => {
    const changed = cloneData(level);
    change(changed);
    // Par is the solver's to give, when the level is played or shared.
    draft.change({ ...changed, par: undefined });
  };
  const problems = useMemo(() => problemsOf(level), [level]);
  const isSound = problems.length === 0;
  // A title or a story changes no answer, so it starts no search.
  const puzzleText = isSound && JSON.stringify({ ...level, name: '', story: undefined, par: 0 });
  const puzzle = useMemo(
    () => (puzzleText ? tryLevel(puzzleText, '').level : undefined),
    [puzzleText],
  );
  const { latest, working } = useWorkshop(puzzle, (workshop, asked) => workshop.study(asked));
  const analysis = working ? undefined : latest?.answer.analysis;
  const found = analysis?.solvable ? analysis.length : undefined;
  const par = analysis?.solvable === false ? undefined : (found ?? level.par);
  const verdict = analysis ? (analysis.solvable ? `Par ${par}` : 'No solution found') : 'Solving…';
  const solver = useRef<HTMLElement>(null);
  const section = { level, edit, problems };
  return (
    <div className="smuggler-bench">
      <div className="smuggler-forms">
        <ZoneSection {...section} />
        <ShipSection {...section} />
        <CargoSection {...section} />
        <ConflictSection {...section} />
        <BeamSection {...section} />
        <StorySection {...section} />
        <button
          type="button"
          className="smuggler-ticker"
          onClick={() => solver.current?.scrollIntoView()}
        >
          {isSound ? verdict : 'Not playable'} <span aria-hidden>↓</span>
        </button>
      </div>
      <section
        ref={solver}
        className="smuggler-findings panel"
        aria-label="Solver"
        aria-busy={working}
      >
        <div className="buttons">
          <ShareButtons
            level={isSound ? { ...level, par } : undefined}
            warning={warningOf(analysis)}
            play={draft.playtest}
          />
        </div>
        {!isSound && <h2>Not playable yet</h2>}
        {problems.map(({ text }, index) => (
          <p key={index} className="smuggler-warning">
            {text}
          </p>
        ))}
        {working && <p className="smuggler-working">Solving…</p>}
        {isSound && latest && (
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
