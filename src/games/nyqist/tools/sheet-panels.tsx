import { useState } from 'react';
import { Button, TextField } from '../../../ui/index.ts';
import {
  armSchema,
  PICKS,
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
import { NumberField } from '../view/number-field.tsx';
import { STANDARD } from '../view/campaign.ts';
import { capital, CONDITIONS, describeSkill } from '../view/wording.ts';
import { BLANK, withoutWeapon } from './bestiary.ts';
import { Pick } from './pick.tsx';

interface PanelProps {
  readonly sheet: Sheet;
  readonly onChange: (sheet: Sheet) => void;
}

const rangeOf = ({ minValue, maxValue }: { minValue: number | null; maxValue: number | null }) => ({
  min: minValue ?? 0,
  max: maxValue ?? 0,
});

/** Like a `NumberField`, it reports only what a sheet can hold. */
function NameField({
  label,
  name,
  onChange,
}: {
  readonly label: string;
  readonly name: string;
  readonly onChange: (name: string) => void;
}) {
  const [typed, setTyped] = useState<string>();
  const isBad = typed?.trim() === '';
  return (
    <TextField
      label={label}
      value={typed ?? name}
      maxLength={nameSchema.maxLength ?? undefined}
      aria-invalid={isBad}
      description={isBad ? 'It needs a name.' : undefined}
      onBlur={() => setTyped(undefined)}
      onChange={(text) => {
        setTyped(text);
        if (text.trim()) onChange(text.trim());
      }}
    />
  );
}

export function StatsPanel({ sheet, onChange }: PanelProps) {
  return (
    <section className="ny-window ny-form" aria-label="Stats">
      <h2>Stats</h2>
      <div className="abreast">
        <NameField
          label="Name"
          name={sheet.name}
          onChange={(name) => onChange({ ...sheet, name })}
        />
        <NumberField
          label="Level"
          value={sheet.level}
          min={1}
          max={99}
          onChange={(level) => onChange({ ...sheet, level })}
        />
        {STATS.map((stat) => (
          <NumberField
            key={stat}
            label={capital(stat)}
            value={sheet.stats[stat]}
            {...rangeOf(statsSchema.shape[stat])}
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
              <NameField label="Called" name={name} onChange={(text) => change({ name: text })} />
              <Pick
                label="Shape"
                value={shape}
                values={SHAPES}
                onChange={(value) => change({ shape: value })}
              />
              <NumberField
                label="Power"
                value={power}
                {...rangeOf(armSchema.shape.power)}
                onChange={(value) => change({ power: value })}
              />
              <NumberField
                label="Beats to fill"
                value={beats}
                {...rangeOf(armSchema.shape.beats)}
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
                <NumberField
                  label="N"
                  value={rule.value}
                  min={1}
                  max={100}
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
              <NumberField
                label="Weight"
                value={rule.weight}
                min={1}
                max={100}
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
