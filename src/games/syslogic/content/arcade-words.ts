// What the arcade shows of this game, in German by its English text.
import chores from './quests/chores.json' with { type: 'json' };
import firstSteps from './quests/first-steps.json' with { type: 'json' };
import mastery from './quests/mastery.json' with { type: 'json' };
import { REFUSALS } from './refusals.ts';
import { WORDS } from './words.ts';

const titles = [firstSteps, chores, mastery].flat().map(({ title }) => title);

export const GERMAN = {
  ...Object.fromEntries(
    [...titles, WORDS.sandbox, ...Object.values(REFUSALS)].map(({ en, de }) => [en, de]),
  ),

  Tinkerer: 'Tüftler',
  'No quest, and everything unlocked.': 'Keine Aufgabe, und alles ist freigeschaltet.',
  circuits: 'Schaltungen',
  'Turn the module': 'Modul drehen',
  Dismantle: 'Abbauen',
  'Try it': 'Testen',
  'Pause the home': 'Haus anhalten',
  'Single step': 'Einzelschritt',
  'Quest set': 'Aufgabensatz',
  'Built in': 'Eingebaut',
  'New set': 'Neuer Satz',
  'Import quests': 'Aufgaben importieren',
  'Export quests': 'Aufgaben exportieren',
  'sys:logic tag': 'sys:logic-Tag',
  'sys:logic circuits': 'sys:logic-Schaltungen',
  'sys:logic playtest': 'sys:logic-Testspiel',
  'sys:logic quest': 'sys:logic-Aufgabe',
  'sys:logic tutorial': 'sys:logic-Einführung',
};
