import { useEffect, useEffectEvent, useRef } from 'react';
import { InputError } from '../engine/errors.ts';
import type { OptionFile } from '../engine/game.ts';
import { JSON_LIMITS, LOG_CHARACTERS } from '../engine/parse.ts';
import { EXCEL_MARK, isSheet, SHEET_EXTENSIONS } from '../engine/sheets/kinds.ts';
import { ask } from './controls/ask.tsx';
import { Button } from './controls/button.tsx';
import { t } from './language/words.ts';

/** Long enough for any browser to have started the download. */
const URL_LIFE_MS = 60_000;

export function download(name: string, text: string, type = 'application/json'): void {
  const parts = type === 'text/csv' && !text.startsWith(EXCEL_MARK) ? [EXCEL_MARK, text] : [text];
  downloadBlob(name, new Blob(parts, { type }));
}

export function downloadBlob(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFE_MS);
}

export function downloadCsv(name: string, text: string): void {
  download(name, text, 'text/csv');
}

/** Any name, such as a run's, made fit to name a file. */
export function fileStem(name: string): string {
  return (
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 80) ?? 'playbench'
  );
}

async function readBytes(file: File, limit: number = JSON_LIMITS.characters): Promise<Uint8Array> {
  // No encoding that `decodeText` reads takes more than three bytes a character.
  if (file.size > Math.min(3 * limit, LOG_CHARACTERS)) {
    throw new InputError(
      t('{name}: larger than the limit of {limit} MB.', { name: file.name, limit: limit / 1e6 }),
    );
  }
  return new Uint8Array(await file.arrayBuffer());
}

export async function readText(file: File): Promise<string> {
  const { decodeText } = await import('../engine/text.ts');
  return decodeText(await readBytes(file));
}

/** Hands a file's text to `read`. Of a workbook that is one tab, and the person may be asked which. */
async function readPicked<T>(
  file: File,
  read: (text: string, source: string) => T,
  limit?: number,
) {
  const { readFile } = await import('../engine/sheets/read-file.ts');
  return readFile(await readBytes(file, limit), file.name, read, {
    async choose(tabs) {
      const tab = await ask(t('Which tab of {name}?', { name: file.name }), tabs);
      if (tab === undefined)
        throw new InputError(t('{name} was not read: no tab was chosen.', { name: file.name }));
      return tab;
    },
  });
}

/** `readPicked`, for a run, a log or a backup, which may be far longer than other files. */
export function readLog<T>(file: File, read: (text: string, source: string) => T): Promise<T> {
  return readPicked(file, read, isSheet(file.name) ? undefined : LOG_CHARACTERS);
}

/** Whatever is kept as CSV may also come as TSV or a workbook. */
export function extensionsOf({ extension, otherExtensions = [] }: OptionFile): string[] {
  const kin = SHEET_EXTENSIONS.includes(extension) ? SHEET_EXTENSIONS : [];
  return [...new Set([extension, ...otherExtensions, ...kin])];
}

/**
 * Reads an option from its file and the files that this one names, which were picked together.
 * Browsers tell no folders, so those are found by name alone.
 */
export async function readOptionFile(kind: OptionFile, picked: readonly File[]) {
  const extensions = extensionsOf(kind);
  const [main = picked.length === 1 ? picked[0] : undefined] = extensions.flatMap((extension) =>
    picked.filter(({ name }) => name.toLowerCase().endsWith(extension)),
  );
  if (!main) {
    throw new InputError(
      t('None of these files is a {noun} ({extensions}).', {
        noun: t(kind.noun),
        extensions: extensions.join(', '),
      }),
    );
  }
  const contents = new Map<string, Uint8Array>();
  for (const file of picked) contents.set(file.name, await readBytes(file));
  const open = (path: string) => contents.get(path.slice(path.lastIndexOf('/') + 1));
  return readPicked(main, (text, name) => ({ name, value: kind.read(text, name, open) }));
}

/** Hears of files that are dropped anywhere on the page. */
export function useDroppedFiles(onFiles: (files: File[]) => void): void {
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes(t('Files'))) return;
    // Otherwise the browser would leave the page to show the file.
    event.preventDefault();
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const) {
      addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
}

interface PickerProps {
  readonly children: string;
  readonly accept?: string;
  /** Whether several files may be picked. */
  readonly multiple?: boolean;
}

/** Hears of each picked file by itself. */
export function FileButton({
  onFile,
  ...picker
}: PickerProps & { readonly onFile: (file: File) => void }) {
  const onFiles = (files: File[]) => files.forEach((file) => onFile(file));
  return <FilesButton accept=".json" multiple={false} {...picker} onFiles={onFiles} />;
}

/** Hears of the picked files together. */
export function FilesButton(props: PickerProps & { readonly onFiles: (files: File[]) => void }) {
  const { children, accept, multiple = true, onFiles } = props;
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="upload" onPress={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        accept={accept}
        multiple={multiple}
        hidden
        onChange={({ target }) => {
          if (target.files?.length) onFiles([...target.files]);
          // Otherwise picking the same file again, once it is mended, would send no event.
          target.value = '';
        }}
      />
    </>
  );
}
