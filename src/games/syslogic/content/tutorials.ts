import { text, type Text } from './text.ts';

export interface Tutorial {
  readonly id: string;
  readonly text: Text;
  /** Any one completes it. */
  readonly requires: readonly { readonly event: string; readonly times: number }[];
  /** Seconds with the focus until it appears, and then until its helpers do. */
  readonly timeouts: readonly [number, number];
  /** What to point at, by `data-spot`. With two, a ghost hand drags from one to the other. */
  readonly spots: readonly string[];
}

const once = (...events: string[]) =>
  events.map((event) => ({ event: `player.${event}`, times: 1 }));

/** The first that is not complete has the focus. */
export const TUTORIALS: readonly Tutorial[] = [
  {
    id: 'open',
    text: text(
      'Tap the circled machine to look inside.',
      'Tippe die eingekreiste Maschine an, um hineinzuschauen.',
    ),
    requires: once('open', 'put'),
    timeouts: [2, 3],
    spots: ['machine'],
  },
  {
    id: 'put',
    text: text(
      'Drag a module from the tray onto a free square.',
      'Ziehe ein Modul aus der Ablage auf ein freies Feld.',
    ),
    requires: once('put', 'wire'),
    timeouts: [3, 3],
    spots: ['tray', 'free'],
  },
  {
    id: 'wire',
    text: text(
      'Drag from a filled port to a hollow one to lay a wire.',
      'Ziehe von einem gefüllten Anschluss zu einem hohlen, um ein Kabel zu legen.',
    ),
    requires: once('wire'),
    timeouts: [3, 3],
    spots: ['output', 'input'],
  },
  {
    id: 'try',
    text: text(
      'Does it work? Press “Try it” to have it tested.',
      'Klappt es? Drücke „Testen“, um es prüfen zu lassen.',
    ),
    requires: once('try'),
    timeouts: [3, 3],
    spots: ['try'],
  },
  {
    id: 'tidy',
    text: text(
      'Tap a module to turn or dismantle it. Drag it to move it.',
      'Tippe ein Modul an, um es zu drehen oder abzubauen. Ziehe es, um es zu verschieben.',
    ),
    requires: once('take', 'turn', 'move', 'undo'),
    timeouts: [12, 6],
    spots: ['part'],
  },
  {
    id: 'hurry',
    text: text(
      'In a hurry? Fast-forward the home, or pause it and go step by step.',
      'Keine Zeit? Spule vor, oder halte an und gehe Schritt für Schritt.',
    ),
    requires: once('hurry', 'reset'),
    timeouts: [40, 8],
    spots: ['hurry'],
  },
  {
    id: 'set',
    text: text(
      'Many modules can be adjusted. Tap one and try its controls.',
      'Viele Module lassen sich einstellen. Tippe eines an und probiere es aus.',
    ),
    requires: once('set'),
    timeouts: [40, 8],
    spots: ['adjustable'],
  },
];
