import { download, Button, FileButton, notifyError, readText } from '../../../ui/index.ts';
import { byEntity, ENTITY_IDS } from '../content/entities.ts';
import { WORDS } from '../content/words.ts';
import { circuitOf, editsOf, formatCircuits, parseCircuits } from '../rules/grid/circuit.ts';
import type { Move } from '../rules/move.ts';
import { EVERYTHING } from '../rules/quests/campaign.ts';
import { layoutWith, type View } from '../rules/state.ts';
import { useWording } from './language.ts';

export function SandboxCard({
  view,
  play,
}: {
  readonly view: View;
  readonly play: (move: Move) => void;
}) {
  const { say } = useWording();
  const save = () =>
    download(
      'syslogic-circuits.json',
      formatCircuits(byEntity((id) => circuitOf(view.machines[id].layout))),
    );
  const load = async (file: File) => {
    const circuits = parseCircuits(await readText(file), file.name);
    // Every circuit is checked before any grid changes.
    const layouts = ENTITY_IDS.filter((id) => circuits[id]).map(
      (id) => [id, layoutWith(circuits, id, EVERYTHING, file.name)] as const,
    );
    for (const [entity, layout] of layouts)
      play({ kind: 'edit', entity, edits: editsOf(circuitOf(layout)) });
  };
  return (
    <section className="sl-card">
      <h2>{say(WORDS.sandbox)}</h2>
      <p className="sl-story">{say(WORDS.sandboxStory)}</p>
      <div className="sl-card-tools">
        <Button icon="download" onPress={save}>
          {say(WORDS.export)}
        </Button>
        <FileButton onFile={(file) => void load(file).catch(notifyError)}>
          {say(WORDS.import)}
        </FileButton>
      </div>
    </section>
  );
}
