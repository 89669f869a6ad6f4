import { useState } from 'react';
import { Button, Dialog } from '../ui/index.ts';
import { t } from '../ui/language/words.ts';

interface DeleteButtonProps {
  /** What would go: "this match". */
  readonly subject: string;
  readonly onDelete: () => void;
}

/** Asks first. */
export function DeleteButton({ subject, onDelete }: DeleteButtonProps) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const confirm = () => {
    close();
    onDelete();
  };
  return (
    <>
      <Button
        look="quiet"
        icon="bin"
        label={t('Delete {subject}', { subject })}
        onPress={() => setAsking(true)}
      />
      {asking && (
        <Dialog title={t('Delete {subject}?', { subject })} onClose={close}>
          <div className="menu">
            <Button look="primary" onPress={close}>
              {t('Keep it')}
            </Button>
            <Button icon="bin" onPress={confirm}>
              {t('Delete for good')}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
