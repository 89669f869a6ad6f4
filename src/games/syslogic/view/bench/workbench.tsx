import { useEffect, useRef, useState } from 'react';
import { ACTIONS, Button, useAction } from '../../../../ui/index.ts';
import { ENTITIES, type EntityId } from '../../content/entities.ts';
import { REFUSALS } from '../../content/refusals.ts';
import { WORDS } from '../../content/words.ts';
import { contactsOf } from '../../rules/grid/contacts.ts';
import { edited, type Edit, type Refusal } from '../../rules/grid/edit.ts';
import type { Socket } from '../../rules/grid/layout.ts';
import type { Move } from '../../rules/move.ts';
import type { Unlocks } from '../../rules/quests/quest.ts';
import { paletteOf, type View } from '../../rules/state.ts';
import { MODULES } from '../../rules/tiles.ts';
import { Block } from '../art/glyph.tsx';
import { useWording } from '../language.ts';
import { playEvents } from '../sounds.ts';
import { useGridArrows } from './focus.ts';
import { Grid } from './grid.tsx';
import { editFor, middleOf, useDrag, type Held } from './hands.ts';
import { About, Panel } from './panel.tsx';

interface WorkbenchProps {
  readonly view: View;
  readonly entity: EntityId;
  readonly unlocked: Unlocks;
  readonly play: (move: Move) => void;
}

function landingOf(edit: Edit): string | undefined {
  if (edit.kind === 'move') return edit.to;
  return edit.kind === 'put' || edit.kind === 'turn' ? edit.at : undefined;
}

/** One machine's grid, its tray of modules, and the panel that explains them. */
export function Workbench({ view, entity, unlocked, play }: WorkbenchProps) {
  const { say } = useWording();
  const machine = view.machines[entity];
  const palette = paletteOf(entity, unlocked);
  const grid = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState<string>();
  const [held, setHeld] = useState<Held>();
  const [refusal, setRefusal] = useState<Refusal>();

  const bench = useRef<HTMLDivElement>(null);
  const advisor = useRef<HTMLParagraphElement>(null);
  // On a phone the page scrolls, and both would otherwise begin below its edge.
  useEffect(() => {
    bench.current?.scrollIntoView({ block: 'start' });
  }, []);
  useEffect(() => {
    if (refusal) advisor.current?.scrollIntoView({ block: 'nearest' });
  }, [refusal]);

  const hold = (next?: Held) => {
    setHeld(next);
    setRefusal(undefined);
  };
  const edit = (wanted: Edit | undefined) => {
    hold();
    if (!wanted) return;
    // The rules are asked first, so that their reason can be told in the player's language.
    const result = edited(machine.layout, wanted, palette);
    if (typeof result === 'string') {
      setRefusal(result);
      playEvents(['refused']);
      return;
    }
    const landed = landingOf(wanted);
    // Ports that touch leave no room to drag between them, so they join at once.
    play({ kind: 'edit', entity, edits: [wanted, ...(landed ? contactsOf(result, landed) : [])] });
    if (landed) setChosen(landed);
  };
  const { drag, grab } = useDrag(grid, (done) =>
    edit(editFor(machine.layout, done.held, done.spot)),
  );
  const intended = drag && editFor(machine.layout, drag.held, drag.spot);
  const preview = intended && edited(machine.layout, intended, palette);
  useGridArrows(grid, machine.layout, held === undefined || held.kind === 'port');
  useAction(ACTIONS.back, () => hold(), held !== undefined);

  const tapCell = (cell: string) => {
    if (held) return edit(editFor(machine.layout, held, middleOf(cell)));
    hold();
    setChosen(cell);
  };
  const tapPort = ({ name, at }: Socket) => {
    if (held?.kind === 'port')
      return edit(held.name === name ? undefined : { kind: 'wire', from: held.name, to: name });
    hold({ kind: 'port', name });
    setChosen(at);
  };
  const advice = refusal
    ? REFUSALS[refusal]
    : held && (held.kind === 'port' ? WORDS.choosePort : WORDS.choosePlace);

  return (
    <div ref={bench} className="sl-workbench">
      <Grid
        ref={grid}
        label={say(WORDS.grid, { name: ENTITIES[entity].name })}
        preview={typeof preview === 'object' ? preview : undefined}
        {...{ machine, chosen, held, drag, grab, tapCell, tapPort }}
      />
      <div className="sl-tray" role="group" aria-label={say(WORDS.tray)}>
        {palette.map((type) => {
          const isHeld = held?.kind === 'new' && held.type === type;
          return (
            <button
              key={type}
              type="button"
              data-spot="tray"
              aria-pressed={isHeld}
              onPointerDown={grab({ kind: 'new', type })}
              onClick={() => hold(isHeld ? undefined : { kind: 'new', type })}
            >
              <Block type={type} />
              {say(MODULES[type].name)}
            </button>
          );
        })}
      </div>
      <div className="sl-edits">
        <Button
          look="quiet"
          icon="undo"
          label={say(WORDS.undo)}
          action={ACTIONS.undo}
          disabled={!view.canUndo}
          onPress={() => play({ kind: 'undo', entity })}
        />
        <Button
          look="quiet"
          icon="redo"
          label={say(WORDS.redo)}
          action={ACTIONS.redo}
          disabled={!view.canRedo}
          onPress={() => play({ kind: 'redo', entity })}
        />
        <Button
          look="quiet"
          icon="bin"
          label={say(WORDS.clear)}
          onPress={() => edit({ kind: 'clear' })}
        />
      </div>
      <div className="sl-panel">
        <p ref={advisor} className="sl-advice" role="status" data-refused={refusal !== undefined}>
          {advice && say(advice)}
        </p>
        {held?.kind === 'new' ? (
          <About name={MODULES[held.type].name} about={MODULES[held.type].about} />
        ) : (
          <Panel
            {...{ machine, edit }}
            cell={chosen}
            press={(at, button) => play({ kind: 'press', entity, at, button })}
            lift={(at) => hold({ kind: 'part', at })}
          />
        )}
      </div>
    </div>
  );
}
