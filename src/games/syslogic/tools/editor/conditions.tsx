import { useState } from 'react';
import { Button, Select, TextField } from '../../../../ui/index.ts';
import { TOOL_WORDS } from '../../content/tool-words.ts';
import { isKnown, watchedBy } from '../../rules/quests/audit.ts';
import type { Condition } from '../../rules/quests/driver.ts';
import { LIMITS } from '../../rules/quests/quest.ts';
import { EVENTS, VALUES } from '../../rules/world/watched.ts';
import { useWording } from '../../view/language.tsx';

interface NumberFieldProps {
  readonly label: string;
  readonly value: number | undefined;
  readonly min?: number;
  readonly max?: number;
  readonly onChange: (value: number | undefined) => void;
}

/** Keeps what is being typed, and reports it within its range. */
export function NumberField({ label, value, min = -1e6, max = 1e6, onChange }: NumberFieldProps) {
  const [typed, setTyped] = useState<string>();
  const type = (text: string) => {
    setTyped(text);
    onChange(text === '' ? undefined : Math.min(max, Math.max(min, Number(text))));
  };
  return (
    <TextField
      type="number"
      step="any"
      {...{ label, min, max }}
      value={typed ?? value ?? ''}
      onChange={type}
      onBlur={() => setTyped(undefined)}
    />
  );
}

function ConditionFields({
  condition,
  change,
}: {
  readonly condition: Condition;
  readonly change: (condition: Condition) => void;
}) {
  const { say } = useWording();
  const name = watchedBy(condition);
  const options = [
    ...(isKnown(condition) ? [] : [{ value: name, text: `? ${name}` }]),
    ...Object.entries(VALUES).map(([value, { label }]) => ({
      value,
      text: say(label),
      group: say(TOOL_WORDS.values),
    })),
    ...Object.entries(EVENTS).map(([value, label]) => ({
      value,
      text: say(label),
      group: say(TOOL_WORDS.events),
    })),
  ];
  const watch = (chosen: string) =>
    change(chosen in EVENTS ? { event: chosen, times: 1 } : { value: chosen, atLeast: 1 });
  return (
    <>
      <Select label={say(TOOL_WORDS.watches)} value={name} options={options} onChange={watch} />
      {'event' in condition ? (
        <NumberField
          label={say(TOOL_WORDS.times)}
          value={condition.times}
          min={1}
          onChange={(times = 1) => change({ ...condition, times: Math.round(times) })}
        />
      ) : (
        (['atLeast', 'atMost', 'seconds'] as const).map((key) => (
          <NumberField
            key={key}
            label={say(TOOL_WORDS[key])}
            value={condition[key]}
            {...(key === 'seconds' && { min: 0, max: LIMITS.seconds })}
            onChange={(value) => change({ ...condition, [key]: value })}
          />
        ))
      )}
    </>
  );
}

interface ConditionsProps {
  readonly legend: string;
  readonly conditions: readonly Condition[];
  readonly change: (conditions: Condition[]) => void;
}

export function Conditions({ legend, conditions, change }: ConditionsProps) {
  const { say } = useWording();
  return (
    <fieldset>
      <legend>{legend}</legend>
      {conditions.map((condition, index) => (
        <div key={index} className="sl-condition">
          <ConditionFields
            condition={condition}
            change={(changed) => change(conditions.with(index, changed))}
          />
          <Button
            look="quiet"
            icon="bin"
            label={say(TOOL_WORDS.removeCondition)}
            onPress={() => change(conditions.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Button
        icon="plus"
        disabled={conditions.length >= LIMITS.conditions}
        onPress={() => change([...conditions, { value: 'time', atLeast: 5 }])}
      >
        {say(TOOL_WORDS.addCondition)}
      </Button>
    </fieldset>
  );
}
