import { Button, Field, Select } from '../../../../ui/index.ts';
import { TOOL_WORDS } from '../../content/tool-words.ts';
import { isWatchable, watchedBy } from '../../rules/quests/audit.ts';
import type { Condition } from '../../rules/quests/driver.ts';
import { LIMITS, rangeSchema, tallySchema } from '../../rules/quests/quest.ts';
import { EVENTS, isDeed, VALUES } from '../../rules/world/watched.ts';
import { useWording } from '../../view/language.ts';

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
    ...(isWatchable(condition) ? [] : [{ value: name, text: `? ${name}` }]),
    ...Object.entries(VALUES).map(([value, { label }]) => ({
      value,
      text: say(label),
      group: say(TOOL_WORDS.values),
    })),
    ...Object.entries(EVENTS)
      .filter(([event]) => !isDeed(event))
      .map(([value, label]) => ({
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
        <Field
          label={say(TOOL_WORDS.times)}
          value={condition.times}
          schema={tallySchema.shape.times}
          onChange={(times) => change({ ...condition, times })}
        />
      ) : (
        (['atLeast', 'atMost', 'seconds'] as const).map((key) => (
          <Field
            key={key}
            label={say(TOOL_WORDS[key])}
            value={condition[key]}
            schema={rangeSchema.shape[key]}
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
