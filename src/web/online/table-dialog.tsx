import { Dialog } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { Chat } from './chat.tsx';
import { Confirm } from './confirm.tsx';
import { Invite } from './invite.tsx';
import type { ScreenProps } from './screen-props.ts';
import { TermsList } from './terms.tsx';

export type DialogName = 'chat' | 'resign' | 'invite';

interface TableDialogProps extends ScreenProps {
  readonly dialog: DialogName | undefined;
  readonly onClose: () => void;
}

export function TableDialog({ dialog, onClose, ...props }: TableDialogProps) {
  const { presentation, visit, news } = props;
  const { terms } = news.known;
  switch (dialog) {
    case undefined:
      return null;
    case 'resign':
      return (
        <Confirm
          title={t('Resign this match?')}
          no={t('Play on')}
          yes={t('Yes, resign')}
          onYes={() => void visit.send({ type: 'resign' })}
          onClose={onClose}
        />
      );
    case 'chat':
      return (
        <Dialog title={t('Chat')} className="online-dialog" onClose={onClose}>
          <Chat {...props} />
        </Dialog>
      );
    case 'invite':
      return (
        <Dialog title={t('Invite a spectator')} className="online-dialog" onClose={onClose}>
          <Invite visit={visit} />
          <TermsList game={presentation.game} terms={terms} />
        </Dialog>
      );
  }
}
