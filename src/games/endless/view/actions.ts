import type { Action } from '../../../ui/index.ts';

export const RAISE: Action = {
  id: 'endless.raise',
  label: 'Raise the camera',
  keys: ['q'],
  buttons: [4],
};
export const LOWER: Action = {
  id: 'endless.lower',
  label: 'Lower the camera',
  keys: ['e'],
  buttons: [5],
};
export const RECENTRE: Action = {
  id: 'endless.recentre',
  label: 'Centre the board',
  keys: ['c'],
  buttons: [11],
};
export const READ: Action = {
  id: 'endless.read',
  label: 'Read out the tiles around the cursor',
  keys: ['t'],
  buttons: [2],
};
