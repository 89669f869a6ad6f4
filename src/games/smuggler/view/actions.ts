import type { Action } from '../../../ui/index.ts';

export const FLY: Action = { id: 'smuggler.fly', label: 'Fly', keys: ['f'], buttons: [2] };

export const PREVIOUS_ZONE: Action = {
  id: 'smuggler.previousZone',
  label: 'Select the previous zone',
  keys: ['q'],
  buttons: [4],
};

export const NEXT_ZONE: Action = {
  id: 'smuggler.nextZone',
  label: 'Select the next zone',
  keys: ['e'],
  buttons: [5],
};
