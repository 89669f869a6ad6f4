import { Button } from '../../ui/index.ts';
import { useSignal } from '../../ui/signal.ts';
import type { Visit } from './visit.ts';

/** Speaks up only when the connection is not as it should be. */
export function LinkStatus({ visit }: { readonly visit: Visit }) {
  const link = useSignal(visit.link);
  if (link.status === 'open') return null;
  return (
    <div className="offer">
      <p>
        {link.status === 'ended' ? link.reason : 'Reconnecting… The match is safe on the server.'}
      </p>
      {link.status === 'ended' && (
        <Button look="primary" onPress={() => visit.start()}>
          Play here instead
        </Button>
      )}
    </div>
  );
}
