import type { Action } from '../../../ui/index.ts';

export const POWER_SLOTS: readonly Action[] = [1, 2, 3].map((number) => ({
  id: `xando.power${number}`,
  label: `Power ${number}`,
  keys: [String(number)],
  buttons: [],
}));

export const PREVIOUS_POWER: Action = {
  id: 'xando.previousPower',
  label: 'Previous power',
  keys: ['q'],
  buttons: [4],
};

export const NEXT_POWER: Action = {
  id: 'xando.nextPower',
  label: 'Next power',
  keys: ['e'],
  buttons: [5],
};
