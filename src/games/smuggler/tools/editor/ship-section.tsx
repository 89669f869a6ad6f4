import { TextField } from '../../../../ui/index.ts';
import { EFFECTS, LIMITS, type Level } from '../../rules/level.ts';
import { Counter, Section, Toggle, Toggles } from './controls.tsx';
import type { SectionProps } from './edits.ts';

export function ShipSection({ level: { ship }, edit }: SectionProps) {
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
  ['beat', 'Story beat, for the pacing table', LIMITS.beat],
  ['brief', 'What Bosun says at the start', LIMITS.speech],
  ['debrief', 'What Bosun says after a win', LIMITS.speech],
] as const;

export function StorySection({ level, edit }: SectionProps) {
  const { story = { beat: '', brief: '', debrief: '' } } = level;
  return (
    <Section title="Story">
      <TextField
        label="Level name"
        value={level.name}
        maxLength={LIMITS.title}
        onChange={(name) => edit((draft) => (draft.name = name), 'name')}
      />
      {STORY_FIELDS.map(([key, label, most]) => (
        <label key={key} className="stacked">
          <span>{label}</span>
          <textarea
            className="text-input"
            rows={key === 'beat' ? 1 : 3}
            maxLength={most}
            value={story[key]}
            onChange={({ target: { value } }) =>
              edit((draft) => (draft.story = { ...story, [key]: value }), key)
            }
          />
        </label>
      ))}
    </Section>
  );
}
