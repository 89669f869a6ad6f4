import { useState } from 'react';
import { ACTIONS, Dialog, useAction } from '../../../ui/index.ts';
import { RulesText } from './rules-text.tsx';

function Tutorial({ close }: { readonly close: () => void }) {
  useAction(ACTIONS.rules, close);
  return (
    <div className="prose">
      <RulesText />
    </div>
  );
}

/** Makes the rules key work where the shell can't hear it: in a dialog, or on the game's own page. */
export function TutorialKey() {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  useAction(ACTIONS.rules, () => setOpen(true));
  if (!open) return null;
  return (
    <Dialog title="How to play Tower of Zulzo" className="wide" onClose={close}>
      <Tutorial close={close} />
    </Dialog>
  );
}
