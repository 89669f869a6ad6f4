import { Fragment, useState, type ReactNode } from 'react';
import { useArcade } from '../arcade.ts';
import { Button } from '../controls/button.tsx';
import { download, FileButton, fileStem, readText } from '../files.tsx';
import { inWords } from '../language/messages.ts';
import { Unreadable } from '../storage/use-listing.tsx';
import { sharedQuery } from './address.ts';
import { DraftList } from './draft-list.tsx';
import { RenameDialog } from './rename-dialog.tsx';
import { ShareButton } from './share-button.tsx';
import { begin, NEW, openValue } from './shelf.ts';
import { UndoButtons } from './undo-buttons.tsx';
import { showRefusedField, useDesk, type Draft } from './use-desk.ts';
import { useShelf } from './use-drafts.ts';
import { sayIn, WordsContext, type Words } from './words.ts';
import { fittingsOf, ownName, type Workshop } from './workshop.ts';

interface EditorProps<T> {
  readonly workshop: Workshop<T>;
  /** Draws the open draft. Its state starts afresh with each draft. */
  readonly children: (draft: Draft<T>) => ReactNode;
  /** What is wrong with a draft, if anything. It is said before the draft is shared. */
  readonly warn?: (value: T) => string | undefined;
  /** `false` leaves Save file and Share link to the page. */
  readonly shares?: boolean;
  readonly words?: Partial<Words>;
}

/** An editor's page: the bar of drafts, undo, files and links, above the open draft. */
export function Editor<T>(props: EditorProps<T>) {
  const { children, warn, shares = true, words = {} } = props;
  const workshop = fittingsOf(props.workshop);
  const { file, combine } = workshop.definition;
  const { address } = useArcade();
  const desk = useDesk(workshop);
  const shelf = useShelf(workshop);
  const [renaming, setRenaming] = useState(false);
  if (!desk || !shelf) return null;
  const { draft, open, page, problem, turnTo } = desk;
  const { value, name } = draft;
  const say = sayIn(words);

  const load = (picked: File) =>
    turnTo(async (now) => {
      const read = file.read(await readText(picked), picked.name);
      if (combine) void open.change(combine(open.kept.draft, read));
      const title = picked.name.replace(/\.\w+$/, '');
      const opened = combine ? open : await openValue(workshop, now, read, title);
      void opened.store();
      return opened;
    });
  const duplicate = () =>
    turnTo(async (now) => {
      const copy = begin(workshop, now, value);
      await copy.rename(say('copyName', { name }));
      return copy;
    });
  const save = () => showRefusedField() || download(`${fileStem(name)}.json`, file.write(value));
  return (
    <WordsContext value={words}>
      <div className="workshop">
        <div className="workshop-bar">
          <DraftList {...{ workshop, desk, shelf }} />
          {ownName(value) === undefined && (
            <Button icon="pencil" label={say('rename')} onPress={() => setRenaming(true)} />
          )}
          <Button icon="copy" label={say('copy')} onPress={() => void duplicate()} />
          <Button
            icon="bin"
            label={say('remove')}
            disabled={!open.isStored || open.kept.deleted}
            onPress={() => void open.setDeleted(true)}
          />
          <div className="workshop-files">
            <Button icon="plus" onPress={() => draft.open(NEW)}>
              {say('new')}
            </Button>
            <FileButton onFile={(picked) => void load(picked)}>{say('openFile')}</FileButton>
            {shares && (
              <>
                <Button icon="download" onPress={save}>
                  {say('saveFile')}
                </Button>
                <ShareButton
                  link={() => address(page, sharedQuery(workshop, value))}
                  warning={warn?.(value)}
                />
              </>
            )}
          </div>
          <UndoButtons open={open} />
          {problem && (
            <p className="problem" role="alert">
              {inWords(problem)}
            </p>
          )}
        </div>
        <Unreadable problems={shelf.problems} />
        {open.kept.deleted ? (
          <div className="workshop-deleted" role="status">
            <p>{say('removed', { name })}</p>
            <Button look="primary" icon="undo" onPress={() => void open.setDeleted(false)}>
              {say('restore')}
            </Button>
          </div>
        ) : (
          <Fragment key={open.key}>{children(draft)}</Fragment>
        )}
        {renaming && (
          <RenameDialog
            name={name}
            onRename={(given) => void open.rename(given)}
            onClose={() => setRenaming(false)}
          />
        )}
      </div>
    </WordsContext>
  );
}
