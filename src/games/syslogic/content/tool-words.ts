// What the quest editor and the exhibition say.
import { text } from './text.ts';

export const TOOL_WORDS = {
  graph: text('Which quest leads to which', 'Welche Aufgabe zu welcher führt'),
  add: text('New quest', 'Neue Aufgabe'),
  remove: text('Delete this quest', 'Diese Aufgabe löschen'),
  restore: text('Back to the built-in quests', 'Zurück zu den eingebauten Aufgaben'),
  restored: text(
    'These are the built-in quests. Yours are in the list, and a change here starts a new draft.',
    'Das sind die eingebauten Aufgaben. Deine stehen in der Liste, und eine Änderung hier beginnt einen neuen Entwurf.',
  ),
  faulty: text(
    'These quests have problems, which the editor lists: {count}.',
    'Diese Aufgaben haben Probleme, die der Editor auflistet: {count}.',
  ),
  takenId: text('Another quest has this Id.', 'Eine andere Aufgabe hat diese Kennung.'),
  playtest: text('Play this quest', 'Diese Aufgabe spielen'),
  verify: text('Test the stored circuit', 'Gespeicherte Schaltung testen'),
  adopt: text('Store the sandbox’s circuit', 'Schaltung aus dem Sandkasten speichern'),
  adoptWinner: text('Store the circuit that won', 'Die siegreiche Schaltung speichern'),
  stored: text(
    'It is stored, and Undo brings back the one before.',
    'Sie ist gespeichert, und Rückgängig holt die vorige zurück.',
  ),
  emptySandbox: text(
    'The sandbox has no circuit in this quest’s machines, so the stored one stays.',
    'Im Sandkasten ist keine Schaltung in den Maschinen dieser Aufgabe. Die gespeicherte bleibt.',
  ),
  noGoal: text(
    'This quest has no goal yet, so there is nothing to test. Add a condition that wins it.',
    'Diese Aufgabe hat noch kein Ziel, also gibt es nichts zu testen. Füge eine Bedingung für den Sieg hinzu.',
  ),
  noCircuit: text(
    'No circuit is stored. Win this quest, and you can store the one that did it.',
    'Es ist keine Schaltung gespeichert. Gewinne diese Aufgabe, dann kannst du deine speichern.',
  ),
  needless: text(
    'This quest is won with no circuit at all.',
    'Diese Aufgabe ist ganz ohne Schaltung zu gewinnen.',
  ),
  passes: text(
    'The stored circuit completes this quest.',
    'Die gespeicherte Schaltung löst diese Aufgabe.',
  ),
  flunks: text(
    'The stored circuit fails, or uses something that is still locked.',
    'Die gespeicherte Schaltung scheitert oder nutzt etwas, das noch gesperrt ist.',
  ),
  findings: text('Problems', 'Probleme'),
  sound: text('None: every quest can be reached.', 'Keine: Jede Aufgabe ist erreichbar.'),
  id: text('Id', 'Kennung'),
  title: text('Title', 'Titel'),
  story: text('Story', 'Geschichte'),
  hint: text('Hint', 'Tipp'),
  machine: text('Machine', 'Maschine'),
  timeLimit: text('Time limit (s)', 'Zeitlimit (s)'),
  after: text('Comes after', 'Kommt nach'),
  requires: text('Won when all of these hold', 'Gewonnen, wenn all dies gilt'),
  fails: text('Lost when any of these holds', 'Verloren, wenn eines hiervon gilt'),
  rewards: text('Rewards', 'Belohnungen'),
  watches: text('Watches', 'Beobachtet'),
  values: text('Values', 'Werte'),
  events: text('Events', 'Ereignisse'),
  atLeast: text('At least', 'Mindestens'),
  atMost: text('At most', 'Höchstens'),
  seconds: text('For seconds', 'Sekunden lang'),
  times: text('Times', 'Wie oft'),
  addCondition: text('Add a condition', 'Bedingung hinzufügen'),
  removeCondition: text('Remove this condition', 'Diese Bedingung entfernen'),
  windows: text('Two windows', 'Zwei Fenster'),
  windowsAbout: text(
    'Put the home on a big screen and the grid on a touch screen. Both must be windows of this browser.',
    'Das Haus kommt auf einen großen Bildschirm, das Raster auf einen Touchscreen. Beide müssen Fenster dieses Browsers sein.',
  ),
  openWorld: text('Open the home', 'Haus öffnen'),
  openGrid: text('Open the grid', 'Raster öffnen'),
  idle: text('Reset when idle for', 'Zurücksetzen nach einer Ruhe von'),
  tags: text('Figures and their tags', 'Figuren und ihre Tags'),
  tagsAbout: text(
    'Choose a machine, then put its figure on the reader. A reader that types the tag’s id and Enter needs no set-up.',
    'Wähle eine Maschine und stelle dann ihre Figur auf das Lesegerät. Ein Gerät, das die Kennung und Enter tippt, braucht keine Einrichtung.',
  ),
  assign: text('Assign a tag to {name}', '{name} einen Tag zuweisen'),
  waiting: text('Waiting for the figure…', 'Warte auf die Figur …'),
  forget: text('Forget the tag {tag}', 'Tag {tag} vergessen'),
  nfc: text('Use this device’s NFC', 'NFC dieses Geräts nutzen'),
  invitation: text(
    'Put a figure on the reader, or tap a machine.',
    'Stelle eine Figur auf das Lesegerät oder tippe eine Maschine an.',
  ),
  unknownTag: text('This figure is a stranger here.', 'Diese Figur ist hier fremd.'),
  noWorld: text('Waiting for the window with the home.', 'Warte auf das Fenster mit dem Haus.'),
  goneWorld: text(
    'The window with the home has gone. Open it again to go on.',
    'Das Fenster mit dem Haus ist weg. Öffne es wieder, dann geht es weiter.',
  ),
  languageAbout: text(
    'A visitor may choose another language. A reset brings back the one that is chosen here.',
    'Gäste können eine andere Sprache wählen. Das Zurücksetzen stellt die hier gewählte wieder her.',
  ),
  otherWorld: text(
    'The home has moved to another window.',
    'Das Haus ist in ein anderes Fenster umgezogen.',
  ),
};

export const FINDINGS = {
  twin: text('Another quest has the id {name}.', 'Eine andere Aufgabe hat die Kennung {name}.'),
  cycle: text('It is in a cycle with: {name}.', 'Sie liegt in einem Kreis mit: {name}.'),
  unknownQuest: text(
    'It comes after {name}, which doesn’t exist.',
    'Sie kommt nach {name}, doch das gibt es nicht.',
  ),
  unknownValue: text(
    'It watches the unknown value or event {name}.',
    'Sie beobachtet den unbekannten Wert oder das unbekannte Ereignis {name}.',
  ),
  deed: text(
    'It watches {name}, which never happens while a circuit is tried.',
    'Sie beobachtet {name}, doch das geschieht nie, während eine Schaltung geprüft wird.',
  ),
  unknownReward: text(
    'It gives the unknown reward {name}.',
    'Sie vergibt die unbekannte Belohnung {name}.',
  ),
  unreachable: text(
    'It can’t be reached, because {name} can never be won.',
    'Sie ist unerreichbar, weil {name} nie gewonnen werden kann.',
  ),
  lockedEntity: text(
    'No quest before it unlocks {name}.',
    'Keine Aufgabe davor schaltet {name} frei.',
  ),
  emptyRange: text(
    'Its minimum for {name} is above its maximum.',
    'Ihr Minimum für {name} liegt über dem Maximum.',
  ),
  noGoal: text('It has no requirement.', 'Sie hat keine Bedingung.'),
  untranslated: text(
    'A text is missing in the language {name}.',
    'In der Sprache {name} fehlt ein Text.',
  ),
};
