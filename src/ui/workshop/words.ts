import { createContext, use } from 'react';

/** All that the workshop kit says. An editor may give its own, in any language. */
export const WORDS = {
  draft: 'Draft',
  yours: 'Your drafts',
  examples: 'Examples',
  bin: 'Deleted',
  new: 'New',
  copy: 'Make a copy',
  copyName: '{name} (copy)',
  rename: 'Rename',
  name: 'Name',
  done: 'Done',
  remove: 'Delete this draft',
  removed: '“{name}” is deleted. It stays in the list, under Deleted.',
  restore: 'Bring it back',
  undo: 'Undo',
  redo: 'Redo',
  openFile: 'Open file',
  saveFile: 'Save file',
  share: 'Share link',
  shareAnyway: 'Share it anyway',
  link: 'Link',
  copied: 'The link holds all of it, and is on your clipboard.',
  notCopied: 'The link holds all of it. Copy it from here.',
  longLink: 'Some chats cut off a link this long. A file is safer.',
  whole: '{label} must be a whole number{range}.',
  number: '{label} must be a number{range}.',
  between: ' from {min} to {max}',
  atLeast: ', {min} or more',
  atMost: ', {max} or less',
  above: ', above {min}',
  below: ', below {max}',
  empty: '{label} can’t be empty.',
  tooShort: '{label} needs at least {min} characters.',
  tooLong: '{label} has room for {max} characters.',
  unfit: '{label} is not in the right form.',
  stays: 'It stays {value}.',
  unsaved: 'It is not saved.',
  fewer: '{label}: fewer',
  more: '{label}: more',
  add: 'Add to {label}',
  drop: 'Remove {label}',
};

export type Words = typeof WORDS;
export type Say = (word: keyof Words, gaps?: Readonly<Record<string, unknown>>) => string;

export const WordsContext = createContext<Partial<Words>>({});

export function sayIn(words: Partial<Words>): Say {
  return (word, gaps = {}) =>
    (words[word] ?? WORDS[word]).replace(/\{(\w+)\}/g, (_, gap: string) => String(gaps[gap]));
}

export const useSay = () => sayIn(use(WordsContext));
