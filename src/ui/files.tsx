import { useRef } from 'react';
import { InputError } from '../engine/errors.ts';
import { decodeText, JSON_LIMITS } from '../engine/parse.ts';
import { Button } from './controls/button.tsx';

/** Long enough for any browser to have started the download. */
const URL_LIFE_MS = 60_000;

export function download(name: string, text: string, type = 'application/json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFE_MS);
}

/** The byte order mark tells Excel that the text is UTF-8. */
export function downloadCsv(name: string, text: string): void {
  download(name, `\uFEFF${text}`, 'text/csv');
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

export async function readText(file: File): Promise<string> {
  // No encoding that `decodeText` reads takes more than three bytes a character.
  if (file.size > JSON_LIMITS.characters * 3) {
    throw new InputError(
      `${file.name}: larger than the limit of ${JSON_LIMITS.characters / 1e6} MB.`,
    );
  }
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

interface FileButtonProps {
  readonly children: string;
  readonly accept?: string;
  /** Whether several files may be picked. `onFile` then hears of each. */
  readonly multiple?: boolean;
  readonly onFile: (file: File) => void;
}

export function FileButton({ children, accept = '.json', multiple, onFile }: FileButtonProps) {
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
          for (const file of target.files ?? []) onFile(file);
          // Otherwise picking the same file again, once it is mended, would send no event.
          target.value = '';
        }}
      />
    </>
  );
}
