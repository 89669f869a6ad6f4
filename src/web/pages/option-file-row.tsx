import { useState } from 'react';
import { messageOf } from '../../engine/errors.ts';
import type { Game, OptionFile } from '../../engine/index.ts';
import { isSheet } from '../../engine/sheets/kinds.ts';
import { sheetFiles } from '../../engine/sheets/sheet-file.ts';
import { capitalise } from '../../ui/controls/choice.tsx';
import { downloadCsv, extensionsOf } from '../../ui/files.tsx';
import { Button, download, FilesButton, readOptionFile } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';

interface OptionFileRowProps {
  readonly game: Game;
  readonly option: string;
  readonly file: OptionFile;
  readonly value: unknown;
  /** Returns whether the value was taken. */
  readonly onRead: (value: unknown) => boolean;
  readonly onProblem: (problem: string) => void;
}

/** Hands out an option as a file to edit, and takes one back. */
export function OptionFileRow(props: OptionFileRowProps) {
  const { game, option, file, value, onRead, onProblem } = props;
  const { noun, extension, otherExtensions } = file;
  const [source, setSource] = useState<string>();
  const sheet = sheetFiles(game.options).get(option);
  const name = sheet?.file === file ? sheet.nameOf(value) : undefined;
  const save = isSheet(extension) ? downloadCsv : download;
  const load = async (picked: File[]) => {
    const read = await readOptionFile(file, picked);
    if (onRead(read.value)) setSource(read.name);
  };
  return (
    <section className="panel row" aria-label={capitalise(t(noun))}>
      <p>
        <strong>{capitalise(t(noun))}</strong> <span className="muted">{name ?? source}</span>
      </p>
      <div className="buttons">
        <Button
          icon="download"
          onPress={() => save(name ?? `${game.id}-${option}${extension}`, file.write(value))}
        >
          {t('Save the {noun}', { noun: t(noun) })}
        </Button>
        <FilesButton
          accept={otherExtensions ? undefined : extensionsOf(file).join()}
          multiple={otherExtensions !== undefined}
          onFiles={(picked) => void load(picked).catch((error) => onProblem(messageOf(error)))}
        >
          {t('Load a {noun}', { noun: t(noun) })}
        </FilesButton>
      </div>
    </section>
  );
}
