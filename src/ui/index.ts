// The `playbench/ui` entry point. Its styles are `playbench/ui/kit.css`.
export { announce } from './announcer.tsx';
export { useArcade, type Arcade, type MatchRequest, type Query } from './arcade.ts';
export { playSound, type Sound, type Voice } from './audio.ts';
export { defineCampaign, type Campaign } from './campaign/campaign.ts';
export { LevelList } from './campaign/level-list.tsx';
export type { Progress, Stage } from './campaign/progress.ts';
export { useCampaign } from './campaign/use-campaign.ts';
export { useClock } from './clock.ts';
export { Button } from './controls/button.tsx';
export { Choice } from './controls/choice.tsx';
export { Dialog } from './controls/dialog.tsx';
export { Select } from './controls/select.tsx';
export { Slider } from './controls/slider.tsx';
export { TextField } from './controls/text-field.tsx';
export {
  download,
  FileButton,
  FilesButton,
  readOptionFile,
  readText,
  useDroppedFiles,
} from './files.tsx';
export type { Cover, GamePage, PageProps } from './cover.ts';
export { cssVariables } from './css-variables.ts';
export { dailySeed } from './daily-seed.ts';
export { definePresentation } from './define-presentation.tsx';
export { ACTIONS, type Action } from './input/actions.ts';
export { useHeld, type Held } from './input/held.ts';
export { useAction, useDevice } from './input/hooks.ts';
export { Prompt } from './input/prompt.tsx';
export { LanguageChoice } from './language/language-choice.tsx';
export { useWords } from './language/words.ts';
export { readMelody, transpose } from './melody.ts';
export { useMusic, type Tune } from './music.ts';
export { notifyError } from './notices.tsx';
export type { Origin } from './origin.ts';
export { usePlayback } from './playback.ts';
export type {
  Lesson,
  Presentation,
  Scene,
  SidePickerProps,
  TutorialStep,
  ViewProps,
} from './presentation.ts';
export type { Finish, Player, Result } from './result.ts';
export { motionIsReduced, useSettings } from './settings.ts';
export { formatSeconds, useSeconds, type Stopwatch } from './stopwatch.ts';
export { definePreference } from './storage/preference.ts';
export { defineStore, type Listing, type Store } from './storage/store.ts';
export { Unreadable, useListing } from './storage/use-listing.tsx';
export { useRecord } from './storage/use-record.ts';
export { HexBoard, SquareBoard, Track } from './table/boards.tsx';
export { Card, Token } from './table/card.tsx';
export { Counter } from './table/counter.tsx';
export { Die } from './table/die.tsx';
export { fanOut, type Spot } from './table/fan.ts';
export { Mat } from './table/mat.tsx';
export { Piece } from './table/piece.tsx';
export { Tabletop } from './table/tabletop.tsx';
export { Hand, Pile, Row } from './table/zones.tsx';
export { useSize } from './use-size.ts';
export { useStep } from './use-step.ts';
export { useVisitor } from './use-visitor.ts';
export { Editor } from './workshop/editor.tsx';
export { Field } from './workshop/field.tsx';
export { Form } from './workshop/form.tsx';
export { ShareButton } from './workshop/share-button.tsx';
export type { Draft } from './workshop/use-desk.ts';
export { useDrafts } from './workshop/use-drafts.ts';
export { defineWorkshop } from './workshop/workshop.ts';
