import { useEffect, useEffectEvent, useState } from 'react';
import { resolveOptions } from '../../../../engine/index.ts';
import { Button } from '../../../../ui/index.ts';
import { tokou } from '../../rules/game.ts';
import { FighterPicker } from '../fighter-picker.tsx';
import { ranked } from './client.ts';

const POLL_MS = 1500;
const OPTIONS = resolveOptions(tokou);

/** Picks a fighter, waits in the queue, and goes to the match. */
export function Entry({ report }: { readonly report: (problem?: unknown) => void }) {
  const [fighter, setFighter] = useState(OPTIONS.fighters[0]);
  const [token, setToken] = useState<string>();
  const fail = useEffectEvent((error: unknown) => {
    setToken(undefined);
    report(error);
  });
  useEffect(() => {
    if (token === undefined) return undefined;
    let waiting = true;
    const wait = async () => {
      while (waiting) {
        const { match } = await ranked.poll(token);
        // Even one who has just given up goes to a match that was made, or it would be forfeit.
        if (match)
          return location.assign(
            `#/online/${match}?${new URLSearchParams({ seat: token, game: tokou.id })}`,
          );
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    };
    wait().catch((error: unknown) => waiting && fail(error));
    return () => {
      waiting = false;
    };
  }, [token]);

  const enter = () => {
    report();
    ranked.enter(fighter).then((entry) => setToken(entry.token), report);
  };
  const leave = async (waited: string) => {
    await ranked.leave();
    // The entry is still there only if a match was made first.
    await ranked.poll(waited).catch(() => setToken(undefined));
  };

  return (
    <>
      <div className="buttons">
        {token === undefined ? (
          <Button look="primary" onPress={enter}>
            Find a ranked match
          </Button>
        ) : (
          <Button onPress={() => void leave(token).catch(report)}>Stop looking</Button>
        )}
        <p role="status">{token !== undefined && 'Looking for another holder…'}</p>
      </div>
      <div inert={token !== undefined}>
        <FighterPicker options={OPTIONS} seat={0} side={fighter} choose={setFighter} />
      </div>
    </>
  );
}
