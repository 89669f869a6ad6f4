import { useState } from 'react';
import { ROUND_LIMITS } from '../../engine/online/rounds.ts';
import { FLAG_KINDS, type Flag } from '../../lab/playtests/rounds/feedback.ts';
import { Choice } from '../../ui/controls/choice.tsx';
import { Button, Dialog } from '../../ui/index.ts';
import { phrase, t } from '../../ui/language/words.ts';
import { TextArea } from '../playtests/text-area.tsx';

export const FLAG_NAMES = {
  confusing: phrase('Confusing'),
  fun: phrase('Fun'),
  broken: phrase('Broken'),
};

interface FlagDialogProps {
  readonly onFlag: (kind: Flag['kind'], note: string) => void;
  readonly onClose: () => void;
}

export function FlagDialog({ onFlag, onClose }: FlagDialogProps) {
  const [kind, setKind] = useState<Flag['kind']>();
  const [note, setNote] = useState('');
  return (
    <Dialog title={t('Flag this moment')} onClose={onClose}>
      <div className="round-form">
        <Choice<Flag['kind'] | undefined>
          label={t('This moment is')}
          value={kind}
          choices={FLAG_KINDS.map((one) => [one, t(FLAG_NAMES[one])])}
          onChange={setKind}
        />
        <TextArea
          maxLength={ROUND_LIMITS.text}
          label={t('What happened? (optional)')}
          value={note}
          onChange={setNote}
        />
        <Button look="primary" disabled={!kind} onPress={() => kind && onFlag(kind, note.trim())}>
          {t('Send the flag')}
        </Button>
      </div>
    </Dialog>
  );
}
