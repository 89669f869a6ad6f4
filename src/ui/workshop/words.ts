import { createContext, use } from 'react';
import { phrase, t } from '../language/words.ts';

/** All that the workshop kit says. An editor may give its own, which are translated too. */
export const WORDS = {
  draft: phrase('Draft'),
  yours: phrase('Your drafts'),
  examples: phrase('Examples'),
  bin: phrase('Deleted'),
  new: phrase('New'),
  copy: phrase('Make a copy'),
  copyName: phrase('{name} (copy)'),
  rename: phrase('Rename'),
  name: phrase('Name'),
  done: phrase('Done'),
  remove: phrase('Delete this draft'),
  removed: phrase('“{name}” is deleted. It stays in the list, under Deleted.'),
  restore: phrase('Bring it back'),
  undo: phrase('Undo'),
  redo: phrase('Redo'),
  openFile: phrase('Open file'),
  saveFile: phrase('Save file'),
  share: phrase('Share link'),
  shareAnyway: phrase('Share it anyway'),
  link: phrase('Link'),
  copied: phrase('The link holds all of it, and is on your clipboard.'),
  notCopied: phrase('The link holds all of it. Copy it from here.'),
  longLink: phrase('Some chats cut off a link this long. A file is safer.'),
  whole: phrase('{label} must be a whole number{range}.'),
  number: phrase('{label} must be a number{range}.'),
  between: phrase(' from {min} to {max}'),
  atLeast: phrase(', {min} or more'),
  atMost: phrase(', {max} or less'),
  above: phrase(', above {min}'),
  below: phrase(', below {max}'),
  empty: phrase('{label} can’t be empty.'),
  tooShort: phrase('{label} needs at least {min} characters.'),
  tooLong: phrase('{label} has room for {max} characters.'),
  unfit: phrase('{label} is not in the right form.'),
  stays: phrase('It stays {value}.'),
  unsaved: phrase('It is not saved.'),
  fewer: phrase('{label}: fewer'),
  more: phrase('{label}: more'),
  add: phrase('Add to {label}'),
  drop: phrase('Remove {label}'),
};

export type Words = typeof WORDS;
export type Say = (word: keyof Words, gaps?: Readonly<Record<string, unknown>>) => string;

export const WordsContext = createContext<Partial<Words>>({});

export function sayIn(words: Partial<Words>): Say {
  return (word, gaps = {}) => t(words[word] ?? WORDS[word], gaps);
}

export const useSay = () => sayIn(use(WordsContext));
