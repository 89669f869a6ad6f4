import type { Action } from '../../../ui/index.ts';

export const TURN: Action = {
  id: 'syslogic.turn',
  label: 'Turn the module',
  keys: ['e'],
  buttons: [5],
};
export const DISMANTLE: Action = {
  id: 'syslogic.dismantle',
  label: 'Dismantle',
  keys: ['x', 'Delete'],
  buttons: [4],
};
export const TRY: Action = { id: 'syslogic.try', label: 'Try it', keys: ['t'], buttons: [2] };
export const PAUSE: Action = {
  id: 'syslogic.pause',
  label: 'Pause the home',
  keys: ['p'],
  buttons: [10],
};
export const STEP: Action = {
  id: 'syslogic.step',
  label: 'Single step',
  keys: ['n'],
  buttons: [11],
};
