import { defineWorkshop } from '../../../ui/index.ts';
import { BESTIARY } from '../rules/campaign.ts';
import { formatSheet, parseSheet, sheetSchema, type Sheet } from '../rules/sheet.ts';

export const BLANK: Sheet = {
  name: 'New Horror',
  level: 3,
  stats: { health: 240, attack: 12, defence: 6, speed: 100, accuracy: 5, evasion: 5 },
  weapons: [{ name: 'Cleaver', shape: 'sabre', power: 12, beats: 90, immune: [] }],
  behaviour: [
    { weapon: 0, when: 'always', value: 1, action: 'attack', target: 'random', weight: 1 },
  ],
  look: {
    body: 'toad',
    eyes: 'single',
    crest: 'horns',
    colour: '#8a6ad8',
    trim: '#f3dd8c',
    size: 130,
  },
};

/** The designer's own enemies. */
export const ownEnemies = defineWorkshop({
  name: 'nyqist.enemies',
  noun: 'Enemy',
  version: 2,
  schema: sheetSchema,
  blank: BLANK,
  examples: Object.entries(BESTIARY).map(([id, value]) => ({
    id,
    name: value.name,
    group: 'The campaign’s',
    value,
  })),
  file: { read: parseSheet, write: formatSheet },
});

/** Rules name weapons by their place, so those after the removed one move up, and its own go. */
export function withoutWeapon(sheet: Sheet, index: number): Sheet {
  return {
    ...sheet,
    weapons: sheet.weapons.toSpliced(index, 1),
    behaviour: sheet.behaviour
      .filter(({ weapon }) => weapon !== index + 1)
      .map((rule) => (rule.weapon > index + 1 ? { ...rule, weapon: rule.weapon - 1 } : rule)),
  };
}
