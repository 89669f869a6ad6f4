// The `playbench/ui` entry point. Its styles are `playbench/ui/kit.css`.
export { announce } from './announcer.tsx';
export { playSound, type Sound, type Voice } from './audio.ts';
export { Button } from './controls/button.tsx';
export { Dialog } from './controls/dialog.tsx';
export { ACTIONS, type Action } from './input/actions.ts';
export { useAction, useDevice } from './input/hooks.ts';
export { Prompt } from './input/prompt.tsx';
export type {
  Finish,
  Lesson,
  Player,
  Presentation,
  Scene,
  SidePickerProps,
  TutorialStep,
  ViewProps,
} from './presentation.ts';
export { motionIsReduced, useSettings } from './settings.ts';
