import { Button, Field } from '../../../ui/index.ts';
import {
  armSchema,
  PICKS,
  ruleSchema,
  sheetSchema,
  SHAPES,
  SHEET_LIMITS,
  STATS,
  statsSchema,
  TESTS,
  type Rule,
  type Sheet,
} from '../rules/sheet.ts';
import { ACTIONS, CLOCK_STATUSES, nameSchema } from '../rules/skills.ts';
import { WeaponIcon } from '../view/art/weapons.tsx';
import { STANDARD } from '../view/campaign.ts';
import { capital, CONDITIONS, describeSkill } from '../view/wording.ts';
import { BLANK, withoutWeapon } from './bestiary.ts';
import { Pick } from './pick.tsx';

interface PanelProps {
  readonly sheet: Sheet;
  readonly onChange: (sheet: Sheet) => void;
}

export function StatsPanel({ sheet, onChange }: PanelProps) {
  return (
    <section className="ny-window ny-form" aria-label="Stats">
      <h2>Stats</h2>
      <div className="abreast">
        <Field
          label="Name"
          schema={nameSchema}
          value={sheet.name}
          onChange={(name) => onChange({ ...sheet, name })}
        />
        <Field
          label="Level"
          value={sheet.level}
          schema={sheetSchema.shape.level}
          onChange={(level) => onChange({ ...sheet, level })}
        />
        {STATS.map((stat) => (
          <Field
            key={stat}
            label={capital(stat)}
            value={sheet.stats[stat]}
            schema={statsSchema.shape[stat]}
            onChange={(value) => onChange({ ...sheet, stats: { ...sheet.stats, [stat]: value } })}
          />
        ))}
      </div>
    </section>
  );
}

export function WeaponsPanel({ sheet, onChange }: PanelProps) {
  const { weapons } = sheet;
  const add = () =>
    onChange({
      ...sheet,
      weapons: [
        ...weapons,
        {
          ...BLANK.weapons[0],
          name: `Weapon ${weapons.length + 1}`,
          shape: SHAPES[(weapons.length * 4) % SHAPES.length],
        },
      ],
    });
  return (
    <section className="ny-window ny-form" aria-label="Weapons">
      <h2>Weapons</h2>
      {weapons.map((weapon, index) => {
        const { name, shape, power, beats, immune } = weapon;
        const change = (changes: Partial<typeof weapon>) =>
          onChange({ ...sheet, weapons: weapons.with(index, { ...weapon, ...changes }) });
        return (
          <div key={index} className="ny-entry" role="group" aria-label={`Weapon ${index + 1}`}>
            <div className="abreast">
              <Field
                label="Called"
                schema={nameSchema}
                value={name}
                onChange={(text) => change({ name: text })}
              />
              <Pick
                label="Shape"
                value={shape}
                values={SHAPES}
                onChange={(value) => change({ shape: value })}
              />
              <Field
                label="Power"
                value={power}
                schema={armSchema.shape.power}
                onChange={(value) => change({ power: value })}
              />
              <Field
                label="Beats to fill"
                value={beats}
                schema={armSchema.shape.beats}
                onChange={(value) => change({ beats: value })}
              />
            </div>
            <div className="ny-spread">
              <WeaponIcon shape={shape} />
              Immune to
              <div className="choice" role="group" aria-label="Immune to">
                {CLOCK_STATUSES.map((status) => (
                  <button
                    key={status}
                    type="button"
                    aria-pressed={immune.includes(status)}
                    onClick={() =>
                      change({
                        immune: CLOCK_STATUSES.filter(
                          (one) => immune.includes(one) !== (one === status),
                        ),
                      })
                    }
                  >
                    {capital(status)}
                  </button>
                ))}
              </div>
              <Button
                icon="bin"
                label={`Remove ${name}`}
                disabled={weapons.length === 1}
                onPress={() => onChange(withoutWeapon(sheet, index))}
              />
            </div>
          </div>
        );
      })}
      <Button icon="plus" disabled={weapons.length === SHEET_LIMITS.weapons} onPress={add}>
        Add a weapon
      </Button>
    </section>
  );
}

export function BehaviourPanel({ sheet, onChange }: PanelProps) {
  const { behaviour, weapons } = sheet;
  const { skills } = STANDARD;
  const set = (rules: Rule[]) => onChange({ ...sheet, behaviour: rules });
  return (
    <section className="ny-window ny-form" aria-label="Behaviour">
      <h2>Behaviour</h2>
      <p className="muted">
        When a bar fills, one of that weapon’s rules that hold is drawn, by weight. If none holds,
        it attacks. Each weapon counts its own turns.
      </p>
      {behaviour.map((rule, index) => {
        const change = (changes: Partial<Rule>) =>
          set(behaviour.with(index, { ...rule, ...changes }));
        return (
          <div key={index} className="ny-entry" role="group" aria-label={`Rule ${index + 1}`}>
            <div className="abreast" data-wide>
              <Pick
                label="With"
                value={rule.weapon}
                values={[0, ...weapons.map((_, place) => place + 1)]}
                nameOf={(place) => (place === 0 ? 'Any weapon' : weapons[place - 1].name)}
                onChange={(weapon) => change({ weapon })}
              />
              <Pick
                label="When"
                value={rule.when}
                values={TESTS}
                nameOf={(test) => CONDITIONS[test]}
                onChange={(when) => change({ when, value: when.includes('health') ? 50 : 2 })}
              />
              {rule.when !== 'always' && (
                <Field
                  label="N"
                  value={rule.value}
                  schema={ruleSchema.shape.value}
                  onChange={(value) => change({ value })}
                />
              )}
              <Pick
                label="Action"
                value={rule.action}
                values={ACTIONS}
                nameOf={(action) => skills[action].name}
                onChange={(action) => change({ action })}
              />
              <Pick
                label="Target"
                value={rule.target}
                values={PICKS}
                onChange={(target) => change({ target })}
              />
              <Field
                label="Weight"
                value={rule.weight}
                schema={ruleSchema.shape.weight}
                onChange={(weight) => change({ weight })}
              />
            </div>
            <div className="ny-spread">
              <small className="muted">{describeSkill({ ...skills[rule.action], cost: 0 })}</small>
              <Button
                icon="bin"
                label={`Remove rule ${index + 1}`}
                onPress={() => set(behaviour.toSpliced(index, 1))}
              />
            </div>
          </div>
        );
      })}
      <Button
        icon="plus"
        disabled={behaviour.length === SHEET_LIMITS.rules}
        onPress={() => set([...behaviour, ...BLANK.behaviour])}
      >
        Add a rule
      </Button>
    </section>
  );
}
