import { Field } from '../../../../ui/index.ts';
import { EFFECTS, levelShape, type Level } from '../../rules/level.ts';
import { Counter, Problems, Section, Toggle, Toggles } from './controls.tsx';
import type { SectionProps } from './edits.ts';

export function ShipSection({ level: { ship }, edit, problems }: SectionProps) {
  const change = (changes: Partial<Level['ship']>) =>
    edit((draft) => Object.assign(draft.ship, changes));
  return (
    <Section title="Ship">
      <div className="smuggler-line">
        <Counter
          label="Capacity"
          value={ship.capacity}
          min={1}
          onChange={(capacity) => change({ capacity })}
        />
        <Counter
          label="Least load"
          value={ship.minLoad}
          onChange={(minLoad) => change({ minLoad })}
        />
      </div>
      <Problems all={problems} at="ship" />
      <div className="smuggler-line">
        <Toggle
          on={ship.guards}
          title="Keeps the peace in its hold and where it stands."
          onChange={(guards) => change({ guards })}
        >
          Guards
        </Toggle>
        <Toggles
          label="The hold's effects"
          all={EFFECTS}
          chosen={ship.effects}
          onChange={(effects) => change({ effects })}
        />
      </div>
    </Section>
  );
}

const STORY_FIELDS = [
  ['beat', 'Story beat, for the pacing table'],
  ['brief', 'What Bosun says at the start'],
  ['debrief', 'What Bosun says after a win'],
] as const;

export function StorySection({ level, edit }: SectionProps) {
  const { story = { beat: '', brief: '', debrief: '' } } = level;
  return (
    <Section title="Story">
      <Field
        label="Level name"
        schema={levelShape.shape.name}
        value={level.name}
        onChange={(name) => edit((draft) => (draft.name = name))}
      />
      {STORY_FIELDS.map(([key, label]) => (
        <Field
          key={key}
          label={label}
          lines={key === 'beat' ? undefined : 3}
          schema={levelShape.shape.story.unwrap().shape[key]}
          value={story[key]}
          onChange={(text) => edit((draft) => (draft.story = { ...story, [key]: text }))}
        />
      ))}
    </Section>
  );
}
