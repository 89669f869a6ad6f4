import { Button } from '../../ui/index.ts';
import { inWords } from '../../ui/language/messages.ts';
import { t } from '../../ui/language/words.ts';
import { useSignal } from '../../ui/signal.ts';
import type { Visit } from './visit.ts';

/** Speaks up only when the connection is not as it should be. */
export function LinkStatus({ visit }: { readonly visit: Visit }) {
  const link = useSignal(visit.link);
  if (link.status === 'open') return null;
  return (
    <div className="offer">
      <p>
        {link.status === 'ended'
          ? inWords(link.reason)
          : t('Reconnecting… The match is safe on the server.')}
      </p>
      {link.status === 'ended' && (
        <Button look="primary" onPress={() => visit.start()}>
          {t('Play here instead')}
        </Button>
      )}
    </div>
  );
}
