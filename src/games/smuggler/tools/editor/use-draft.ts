import { useState } from 'react';
import { cloneData } from '../../../../engine/index.ts';
import { notifyError } from '../../../../ui/index.ts';
import type { Level } from '../../rules/level.ts';
import { drafts } from './drafts.ts';
import type { Edit } from './edits.ts';

const UNDO_STEPS = 200;

export interface Opened {
  /** Where it is stored. */
  readonly key: string;
  readonly level: Level;
}

/** A level with its undo history. It is stored after every change, and not before the first. */
export function useDraft({ key, level: first }: Opened, onSaved: () => void) {
  const [history, setHistory] = useState({ levels: [first], place: 0, field: '' });
  const { levels, place } = history;
  const go = (next: typeof history) => {
    setHistory(next);
    const level = next.levels[next.place];
    const record = { name: level.name, text: JSON.stringify(level), savedAt: Date.now() };
    drafts.put(key, record).then(onSaved, notifyError);
  };
  const edit: Edit = (change, field = '') => {
    const level = cloneData(levels[place]);
    change(level);
    // Par is the solver's to give, when the level is played or shared.
    delete level.par;
    const sameField = field !== '' && field === history.field;
    const kept = levels.slice(0, sameField ? place : place + 1).slice(-UNDO_STEPS);
    go({ levels: [...kept, level], place: kept.length, field });
  };
  const stepper = (by: number) =>
    place + by >= 0 && place + by < levels.length
      ? () => go({ levels, place: place + by, field: '' })
      : undefined;
  return { level: levels[place], edit, undo: stepper(-1), redo: stepper(1) };
}
