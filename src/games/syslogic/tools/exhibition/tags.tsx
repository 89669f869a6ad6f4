import { useEffect, useEffectEvent, useState } from 'react';
import { z } from 'zod';
import { Button, defineStore, notifyError } from '../../../../ui/index.ts';
import { ENTITY_IDS } from '../../content/entities.ts';
import { TOOL_WORDS } from '../../content/tool-words.ts';
import { useWording } from '../../view/language.ts';

interface NfcReader {
  scan(options: { signal: AbortSignal }): Promise<void>;
  onreading: ((event: { serialNumber: string }) => void) | null;
}

declare global {
  interface Window {
    NDEFReader?: new () => NfcReader;
  }
}

/** A longer silence between two keys starts a new id. */
const KEY_GAP_MS = 1500;
const ID_LENGTH = { min: 4, max: 64 };

/** The machine of each tag, by the tag's id. */
export const tags = defineStore({
  name: 'syslogic.tags',
  noun: 'sys:logic tag',
  version: 1,
  schema: z.enum(ENTITY_IDS),
  merge: 'newer',
});

/** Readers differ in case and separators: `04:a2:1b` is `04A21B`. */
const tagId = (text: string) =>
  text
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '')
    .slice(-ID_LENGTH.max);

function listenToKeys(read: (id: string) => void, signal: AbortSignal): void {
  let typed = '';
  let lastKey = 0;
  const hear = (event: KeyboardEvent) => {
    const { key, timeStamp } = event;
    if (timeStamp - lastKey > KEY_GAP_MS) typed = '';
    lastKey = timeStamp;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const isEnd = (key === 'Enter' || key === 'Tab') && typed.length >= ID_LENGTH.min;
    const isPart = key.length === 1 && (key !== ' ' || typed !== '');
    if (!isEnd && !isPart) return;
    // An id's letters must not act as shortcuts, nor its Enter press a button.
    event.stopImmediatePropagation();
    event.preventDefault();
    if (isEnd) read(typed);
    typed = isEnd ? '' : tagId(typed + key);
  };
  addEventListener('keydown', hear, { capture: true, signal });
}

/** Hears tags from a reader that types, and offers Web NFC where the browser has it. */
export function TagReader({ onTag }: { readonly onTag: (id: string) => void }) {
  const { say } = useWording();
  const [scans, setScans] = useState(false);
  const read = useEffectEvent(onTag);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    listenToKeys((id) => read(id), signal);
    if (scans && window.NDEFReader) {
      const reader = new window.NDEFReader();
      reader.onreading = ({ serialNumber }) => serialNumber && read(tagId(serialNumber));
      reader.scan({ signal }).catch((error) => {
        if (signal.aborted) return;
        notifyError(error);
        setScans(false);
      });
    }
    return () => listening.abort();
  }, [scans]);
  // A browser asks for its permission only after a tap.
  return (
    window.NDEFReader &&
    !scans && <Button onPress={() => setScans(true)}>{say(TOOL_WORDS.nfc)}</Button>
  );
}
