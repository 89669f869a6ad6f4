import { useEffect, useRef } from 'react';
import { z } from 'zod';
import { Button } from '../controls/button.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { Field } from './field.tsx';
import { useSay } from './words.ts';

const NAME = z.string().trim().min(1).max(60);

interface RenameDialogProps {
  readonly name: string;
  readonly onRename: (name: string) => void;
  readonly onClose: () => void;
}

export function RenameDialog({ name, onRename, onClose }: RenameDialogProps) {
  const say = useSay();
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector('input')?.select(), []);
  const finish = () => form.current?.querySelector('[aria-invalid=true]') ?? onClose();
  return (
    <Dialog title={say('rename')} onClose={onClose}>
      <form
        ref={form}
        className="workshop-dialog"
        onSubmit={(event) => {
          event.preventDefault();
          finish();
        }}
      >
        <Field label={say('name')} schema={NAME} value={name} onChange={onRename} />
        <Button onPress={finish}>{say('done')}</Button>
      </form>
    </Dialog>
  );
}
