import type { Action } from '../../../ui/index.ts';

export const CHALK: Action = {
  id: 'zulzo.chalk',
  label: 'Chalk a door',
  keys: ['x'],
  buttons: [2],
};
export const WHEEL: Action = {
  id: 'zulzo.wheel',
  label: 'Colour wheel',
  keys: ['c'],
  buttons: [4],
};
export const AIDS: Action = { id: 'zulzo.aids', label: 'Options', keys: ['o'], buttons: [5] };
export const CLEAR: Action = {
  id: 'zulzo.clear',
  label: 'Clear the log',
  keys: ['l'],
  buttons: [],
};
export const ERASE: Action = {
  id: 'zulzo.erase',
  label: 'Erase a note',
  keys: ['Backspace'],
  buttons: [],
};

export const NOTES: readonly Action[] = ['1', '2', '3', '4'].map((key) => ({
  id: `zulzo.note${key}`,
  label: `Sound button ${key}`,
  keys: [key],
  buttons: [],
}));
