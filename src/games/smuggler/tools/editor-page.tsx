import { Editor } from '../../../ui/index.ts';
import { drafts } from './editor/drafts.ts';
import { LevelBench } from './editor/level-bench.tsx';
import { ToolTabs } from './tool-tabs.tsx';

export default function EditorPage() {
  return (
    <div className="smuggler-tool">
      <ToolTabs current="editor" />
      <Editor workshop={drafts} shares={false} words={{ draft: 'Level to edit' }}>
        {(draft) => <LevelBench draft={draft} />}
      </Editor>
    </div>
  );
}
