import { useState } from 'react';
import { Choice, Editor, type Draft, type PageProps } from '../../../ui/index.ts';
import type { Sheet } from '../rules/sheet.ts';
import type { Pose } from '../view/art/rig.tsx';
import { LineUp } from '../view/camp/line-up.tsx';
import { ownEnemies } from './bestiary.ts';
import { LookPanel } from './look-panel.tsx';
import { BehaviourPanel, StatsPanel, WeaponsPanel } from './sheet-panels.tsx';
import { Trial } from './trial.tsx';
import './tools.css';

const POSES = [
  ['idle', 'Idle'],
  ['attack', 'Attack'],
  ['hurt', 'Hurt'],
  ['fallen', 'Fallen'],
] as const;

const WORDS = {
  draft: 'Enemy',
  yours: 'Yours',
  remove: 'Delete this enemy',
  openFile: 'Import a sheet',
  saveFile: 'Export the sheet',
};

export default function EditorPage({ openPool }: PageProps) {
  return (
    <div className="ny-page">
      <Editor workshop={ownEnemies} words={WORDS}>
        {(draft) => <EnemyBench {...{ draft, openPool }} />}
      </Editor>
    </div>
  );
}

function EnemyBench({ draft, openPool }: PageProps & { readonly draft: Draft<Sheet> }) {
  const { value: sheet, change: onChange } = draft;
  const [pose, setPose] = useState<Pose>('idle');
  return (
    <div className="ny-columns">
      <div className="ny-stack" data-sticky>
        <div className="ny-model">
          <LineUp encounter={{ backdrop: 'square', enemies: [sheet] }} pose={pose} />
          <Choice<Pose> label="Pose" value={pose} choices={POSES} onChange={setPose} />
        </div>
        <Trial {...{ draft, openPool }} />
      </div>
      <div className="ny-stack">
        <StatsPanel {...{ sheet, onChange }} />
        <LookPanel look={sheet.look} onChange={(look) => onChange({ ...sheet, look })} />
        <WeaponsPanel {...{ sheet, onChange }} />
        <BehaviourPanel {...{ sheet, onChange }} />
      </div>
    </div>
  );
}
