import type { Command } from '../../engine/online/requests.ts';
import type { Knowledge } from '../../engine/online/updates.ts';
import { inWords } from '../../ui/language/messages.ts';
import { t } from '../../ui/language/words.ts';
import type { Api } from './api.ts';
import { Connection } from './connection.ts';

const MAX_TRIES = 3;

function leavingOf({ viewer, table }: Knowledge): Command | undefined {
  if (viewer === 'spectator' || table.status === 'over') return undefined;
  return table.status === 'lobby' ? { type: 'vacate', seat: viewer } : { type: 'resign' };
}

/** Frees a seat in a lobby, or resigns a match that has begun. Throws if the seat is still held. */
export async function giveUpSeat(api: Api, id: string, token: string): Promise<void> {
  let connection: Connection | undefined;
  let tries = 0;
  const stillHeld = (reason: string) =>
    new Error(t('You still have the seat. {reason}', { reason: inWords(reason) }));
  try {
    const known = await new Promise<Knowledge | undefined>((resolve, reject) => {
      connection = new Connection(api, id, token, {
        update: resolve,
        token: () => undefined,
        link(link) {
          if (link.status === 'ended') {
            if (link.code === 'not-found') resolve(undefined);
            else reject(stillHeld(link.reason));
          } else if (++tries > MAX_TRIES && link.status === 'connecting') {
            reject(stillHeld(t("The server can't be reached.")));
          }
        },
      });
    });
    const command = known && leavingOf(known);
    const reply = command && (await connection?.send(command));
    if (reply?.ok === false) throw stillHeld(reply.reason);
  } finally {
    connection?.close();
  }
}
