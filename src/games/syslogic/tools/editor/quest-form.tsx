import { z } from 'zod';
import { Choice, Field } from '../../../../ui/index.ts';
import { ENTITIES, ENTITY_IDS } from '../../content/entities.ts';
import { LANGUAGES } from '../../content/text.ts';
import { TOOL_WORDS } from '../../content/tool-words.ts';
import { questSchema, type Quest, type Unlocks } from '../../rules/quests/quest.ts';
import { MODULE_TYPES, MODULES } from '../../rules/tiles.ts';
import { useWording } from '../../view/language.ts';
import { Conditions } from './conditions.tsx';

interface TogglesProps<T> {
  readonly names: ReadonlyMap<T, string>;
  readonly chosen: readonly T[];
  readonly change: (chosen: T[]) => void;
}

/** Whatever is chosen but unknown is listed too, so that it can be taken out. */
function Toggles<T extends string>({ names, chosen, change }: TogglesProps<T>) {
  return (
    <div className="sl-toggles">
      {[...new Set([...names.keys(), ...chosen])].map((id) => (
        <button
          key={id}
          type="button"
          aria-pressed={chosen.includes(id)}
          onClick={() =>
            change(chosen.includes(id) ? chosen.filter((one) => one !== id) : [...chosen, id])
          }
        >
          {names.get(id) ?? `? ${id}`}
        </button>
      ))}
    </div>
  );
}

interface QuestFormProps {
  readonly quest: Quest;
  readonly quests: readonly Quest[];
  readonly change: (changes: Partial<Quest>) => void;
}

export function QuestForm({ quest, quests, change }: QuestFormProps) {
  const { say } = useWording();
  const { rewards } = quest;
  const reward = (changes: Partial<Unlocks>) => change({ rewards: { ...rewards, ...changes } });
  const machines = ENTITY_IDS.map((id) => [id, ENTITIES[id].name] as const);
  const others = quests
    .filter((other) => other !== quest)
    .map(({ id, title }) => [id, say(title) || id] as const);
  const idSchema = z
    .string()
    .trim()
    .pipe(questSchema.shape.id)
    .refine((id) => others.every(([taken]) => taken !== id), say(TOOL_WORDS.takenId));
  const modules = MODULE_TYPES.filter((type) => MODULES[type].family === 'logic').map(
    (type) => [type, say(MODULES[type].name)] as const,
  );
  const tiles = Object.values(ENTITIES).flatMap(({ name, fixtures }) =>
    fixtures.flatMap(({ lock, type }) =>
      lock ? [[lock, `${name}: ${say(MODULES[type].name)}`] as const] : [],
    ),
  );
  return (
    <div className="sl-form">
      <Field
        label={say(TOOL_WORDS.id)}
        value={quest.id}
        schema={idSchema}
        onChange={(id) => change({ id })}
      />
      <Field
        label={say(TOOL_WORDS.timeLimit)}
        value={quest.timeLimit}
        schema={questSchema.shape.timeLimit}
        onChange={(timeLimit) => change({ timeLimit })}
      />
      {(['title', 'story', 'hint'] as const).flatMap((key) =>
        LANGUAGES.map((language) => (
          <Field
            key={key + language}
            label={`${say(TOOL_WORDS[key])} (${language})`}
            value={quest[key][language]}
            schema={questSchema.shape[key].shape[language]}
            lines={key === 'title' ? undefined : 3}
            onChange={(text) => change({ [key]: { ...quest[key], [language]: text } })}
          />
        )),
      )}
      <fieldset>
        <legend>{say(TOOL_WORDS.machine)}</legend>
        <Choice
          label={say(TOOL_WORDS.machine)}
          value={quest.entity}
          choices={machines}
          onChange={(entity) => change({ entity })}
        />
      </fieldset>
      <fieldset>
        <legend>{say(TOOL_WORDS.after)}</legend>
        <Toggles
          names={new Map(others)}
          chosen={quest.after}
          change={(after) => change({ after })}
        />
      </fieldset>
      <Conditions
        legend={say(TOOL_WORDS.requires)}
        conditions={quest.requires}
        change={(requires) => change({ requires })}
      />
      <Conditions
        legend={say(TOOL_WORDS.fails)}
        conditions={quest.fails}
        change={(fails) => change({ fails })}
      />
      <fieldset>
        <legend>{say(TOOL_WORDS.rewards)}</legend>
        <Toggles
          names={new Map(machines)}
          chosen={rewards.entities}
          change={(entities) => reward({ entities })}
        />
        <Toggles
          names={new Map(modules)}
          chosen={rewards.modules}
          change={(chosen) => reward({ modules: chosen })}
        />
        <Toggles
          names={new Map(tiles)}
          chosen={rewards.tiles}
          change={(chosen) => reward({ tiles: chosen })}
        />
      </fieldset>
    </div>
  );
}
