import { useState } from 'react';
import { Button, Dialog, download, TextField, useArcade, type Origin } from '../../../ui/index.ts';
import { writeLevel } from '../rules/level-file.ts';
import type { Level } from '../rules/level.ts';
import { linkTo } from './link.ts';

interface ShareButtonsProps {
  readonly level: Level | undefined;
  readonly origin: Origin;
}

/** Play, save and share. Without a level they are shown, but do nothing. */
export function ShareButtons({ level, origin }: ShareButtonsProps) {
  const arcade = useArcade();
  const [sharing, setSharing] = useState<string>();
  const disabled = !level;
  const copy = async (link: string) => {
    // The clipboard is missing or refused outside HTTPS, and the link is shown anyway.
    try {
      await navigator.clipboard.writeText(link);
      setSharing('It is on your clipboard.');
    } catch {
      setSharing('Copy it from here.');
    }
  };
  return (
    <>
      <Button
        look="primary"
        icon="play"
        disabled={disabled}
        onPress={() => arcade.start({ changes: { level }, origin })}
      >
        Play it
      </Button>
      <Button
        icon="download"
        disabled={disabled}
        onPress={() => download(`${level?.name || 'level'}.json`, writeLevel(level))}
      >
        Save file
      </Button>
      <Button
        icon="link"
        disabled={disabled}
        onPress={() => level && void copy(linkTo(arcade, 'level', level))}
      >
        Share link
      </Button>
      {sharing && level && (
        <Dialog title="Share this level" onClose={() => setSharing(undefined)}>
          <TextField
            label="Link"
            description={`The link holds the whole level. ${sharing}`}
            value={linkTo(arcade, 'level', level)}
            readOnly
            onFocus={({ target }) => target.select()}
          />
        </Dialog>
      )}
    </>
  );
}
