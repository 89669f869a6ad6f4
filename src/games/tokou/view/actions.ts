import type { Action } from '../../../ui/index.ts';

export const END_TURN: Action = {
  id: 'tokou.endTurn',
  label: 'End Turn',
  keys: ['f'],
  buttons: [2],
};
export const COMBO_BOOK: Action = {
  id: 'tokou.comboBook',
  label: 'Combo book',
  keys: ['c'],
  buttons: [10],
};
export const CARD_LEFT: Action = {
  id: 'tokou.cardLeft',
  label: 'Move the card left',
  keys: ['q'],
  buttons: [4],
};
export const CARD_RIGHT: Action = {
  id: 'tokou.cardRight',
  label: 'Move the card right',
  keys: ['e'],
  buttons: [5],
};
