import { useState } from 'react';
import { useDevice, useSettings } from '../../../../ui/index.ts';
import { HEROES, levelAt, loadoutFault, pairOf, withWeapon } from '../../rules/armoury.ts';
import type { Party } from '../../rules/encounter.ts';
import type { Options } from '../../rules/options.ts';
import { HeroFigure } from '../art/heroes.tsx';
import { WeaponIcon } from '../art/weapons.tsx';
import { MenuItem } from '../battle/menu-item.tsx';
import { describeBonus, describeSkill } from '../wording.ts';
import { figuresOf } from './figures.ts';

interface EquipmentProps {
  readonly options: Options;
  readonly party: Party;
  /** Whether the enemies' stats are behind a master's screen. */
  readonly veiled?: boolean;
  readonly firstHero?: number;
  readonly allows?: (hero: number, slot: number, id: string) => boolean;
  readonly onEquip: (hero: number, slot: number, id: string) => void;
}

export function Equipment({
  options: base,
  party,
  veiled = false,
  firstHero = 0,
  allows,
  onEquip,
}: EquipmentProps) {
  const options = { ...base, party };
  const { weapons, heroes, skills, tuning } = options;
  const { loadouts, armoury } = party;
  const [[hero, slot], setPlace] = useState([firstHero, 0]);
  const [cursor, setCursor] = useState<string>();
  const [tapped, setTapped] = useState<string>();
  const { confirmTaps } = useSettings();
  const previewsFirst = useDevice() === 'touch' && confirmTaps;
  const press = (id: string) => {
    const isPreview = previewsFirst && tapped !== id;
    setTapped(isPreview ? id : undefined);
    setCursor(id);
    if (!isPreview) onEquip(hero, slot, id);
  };
  const trying = (id: string) => withWeapon(options, loadouts, hero, slot, id);
  const isAllowed = (id: string) =>
    allows?.(hero, slot, id) ?? !loadoutFault(options, trying(id), armoury);
  const tried = cursor && isAllowed(cursor) ? trying(cursor) : loadouts;
  const before = figuresOf(options, loadouts, hero, veiled);
  const pair = pairOf(options, tried[hero]);
  const shown = weapons[cursor ?? loadouts[hero].at(slot) ?? loadouts[hero][0]];
  return (
    <section className="ny-equipment" aria-label="Equipment">
      <ul className="ny-window ny-party">
        {HEROES.map((id, index) => (
          <li key={id} data-chosen={index === hero}>
            <HeroFigure
              hero={index}
              pose={index === hero ? 'ready' : 'idle'}
              held={tried[index].map((held) => weapons[held])}
            />
            <div>
              <h3>
                {heroes[id].name} <small>Level {levelAt(party.experience, tuning.levelStep)}</small>
              </h3>
              {[0, 1].map((place) => {
                const held = loadouts[index].at(place);
                const empty = weapons[loadouts[index][0]].slots > 1 ? 'Both hands' : 'Empty';
                return (
                  <button
                    key={place}
                    type="button"
                    className="ny-slot"
                    aria-pressed={index === hero && place === slot}
                    aria-label={`${heroes[id].name}, slot ${place + 1}: ${held ? weapons[held].name : empty}`}
                    onClick={() => {
                      setPlace([index, place]);
                      setTapped(undefined);
                      setCursor(undefined);
                    }}
                  >
                    {held && <WeaponIcon shape={weapons[held].shape} />}
                    {held ? weapons[held].name : empty}
                  </button>
                );
              })}
            </div>
          </li>
        ))}
      </ul>
      <div
        className="ny-window ny-rack"
        role="group"
        aria-label="Armoury"
        onPointerLeave={() => setCursor(tapped)}
      >
        <h3>
          For {heroes[HEROES[hero]].name}’s {slot === 0 ? 'first' : 'second'} slot
        </h3>
        {armoury.map((id) => {
          const { name, shape, power, beats, slots, skills: own } = weapons[id];
          const holder = HEROES.find((_, index) => loadouts[index].includes(id));
          const made = pairOf(options, trying(id)[hero]);
          return (
            <MenuItem
              key={id}
              disabled={!isAllowed(id)}
              onCursor={() => setCursor(id)}
              onPress={() => press(id)}
            >
              <WeaponIcon shape={shape} />
              <span>
                {name} {made && <em>Pair: {describeBonus(made)}</em>}{' '}
                {slots > 1 && <em>Both slots</em>}
                <small>
                  Power {power} · {beats} beats ·{' '}
                  {own.map((skill) => skills[skill].name).join(', ')}
                </small>
              </span>
              <small>{tapped === id ? 'Tap to equip' : holder && heroes[holder].name}</small>
            </MenuItem>
          );
        })}
      </div>
      <div className="ny-window ny-preview" role="group" aria-label="Preview" tabIndex={0}>
        <h3>{heroes[HEROES[hero]].name}</h3>
        <dl>
          {figuresOf(options, tried, hero, veiled).map(([label, value], row) => {
            const old = before[row][1];
            return (
              <div key={label}>
                <dt>{label}</dt>
                <dd>
                  {old}{' '}
                  {value !== old && (
                    <b data-better={value > old}>{`${value > old ? '▲' : '▼'} ${value}`}</b>
                  )}
                </dd>
              </div>
            );
          })}
        </dl>
        {veiled && <p>Only the game master knows what damage these enemies would take.</p>}
        <p>{pair ? <em>{`${pair.name}: ${describeBonus(pair)}`}</em> : 'No pair bonus.'}</p>
        {shown.slots > 1 && <p>One bar, and Attack deals {tuning.twoSlotAttack}%.</p>}
        {shown.skills.map((skill) => (
          <p key={skill}>
            <b>{skills[skill].name}.</b> {describeSkill(skills[skill])}
          </p>
        ))}
      </div>
    </section>
  );
}
