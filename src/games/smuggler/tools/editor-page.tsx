import { useState } from 'react';
import { parseFormat } from '../../../engine/index.ts';
import {
  Button,
  Dialog,
  FileButton,
  notifyError,
  readText,
  Select,
  useArcade,
  Unreadable,
  useListing,
} from '../../../ui/index.ts';
import { CHAPTERS, MISSIONS } from '../rules/campaign.ts';
import { readLevel } from '../rules/level-file.ts';
import { FORMAT, levelShape, type Level } from '../rules/level.ts';
import { drafts } from './editor/drafts.ts';
import { Editor } from './editor/editor.tsx';
import type { Opened } from './editor/use-draft.ts';
import { tryLevel } from './link.ts';
import { ToolTabs } from './tool-tabs.tsx';

type Records = Awaited<ReturnType<typeof drafts.list>>['records'];

const STARTER: Level = { ...MISSIONS[0].level, name: 'My level', story: undefined };

/** Whatever is opened becomes a draft of its own, so that it overwrites no other. */
function asNewDraft(level: Level): Opened {
  return { key: `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`, level };
}

function reopen({ key, value }: Records[number]): Opened | undefined {
  try {
    return { key, level: parseFormat(levelShape, FORMAT, 1, value.text, value.name) };
  } catch (error) {
    notifyError(error);
    return undefined;
  }
}

function Shelf({ records, reload }: { readonly records: Records; readonly reload: () => void }) {
  const { query, address } = useArcade();
  const newest = records.toSorted((a, b) => b.value.savedAt - a.value.savedAt);
  const [linked] = useState(() =>
    'level' in query ? tryLevel(query.level, 'The level in this link') : undefined,
  );
  const [problem, setProblem] = useState(linked?.problem);
  const [deleting, setDeleting] = useState(false);
  const [opened, setOpened] = useState(() => {
    if (linked?.level) return asNewDraft(linked.level);
    return (newest.length > 0 ? reopen(newest[0]) : undefined) ?? asNewDraft(STARTER);
  });
  const open = (next: Opened | undefined) => {
    setProblem(undefined);
    if (next) setOpened(next);
  };
  const onSaved = () => {
    // From now on a reload must open the draft, and not the link that it came from.
    if ('level' in query) location.replace(address('editor'));
    reload();
  };
  const choose = (value: string) => {
    const record = records.find(({ key }) => key === value);
    const mission = MISSIONS.find(({ id }) => id === value);
    open(record ? reopen(record) : mission && asNewDraft(mission.level));
  };
  const load = (file: File) =>
    readText(file)
      .then((text) => open(asNewDraft(readLevel(text, file.name))))
      .catch((error: Error) => setProblem(error.message));
  const remove = () => {
    setDeleting(false);
    open(asNewDraft(STARTER));
    drafts.remove(opened.key).then(reload, notifyError);
  };
  const stored = records.some(({ key }) => key === opened.key);
  const options = [
    ...(stored ? [] : [{ value: opened.key, text: opened.level.name || 'Untitled' }]),
    ...newest.map(({ key, value }) => ({
      value: key,
      text: value.name || 'Untitled',
      group: 'Your drafts',
    })),
    ...MISSIONS.map(({ id, number, level, chapter }) => ({
      value: id,
      text: `${number} ${level.name}`,
      group: CHAPTERS[chapter].title,
    })),
  ];
  return (
    <div className="smuggler-tool">
      <div className="smuggler-toolbar">
        <ToolTabs current="editor" />
        <div className="buttons">
          <Select label="Level to edit" value={opened.key} options={options} onChange={choose} />
          <Button icon="plus" onPress={() => open(asNewDraft(STARTER))}>
            New
          </Button>
          <FileButton onFile={(file) => void load(file)}>Open file</FileButton>
          <Button
            icon="bin"
            label="Delete this draft"
            disabled={!stored}
            onPress={() => setDeleting(true)}
          />
        </div>
      </div>
      {problem && (
        <p className="smuggler-warning" role="alert">
          {problem}
        </p>
      )}
      <Editor key={opened.key} opened={opened} onSaved={onSaved} />
      {deleting && (
        <Dialog title="Delete this draft?" onClose={() => setDeleting(false)}>
          <div className="menu">
            <Button look="primary" onPress={() => setDeleting(false)}>
              Keep it
            </Button>
            <Button onPress={remove}>Delete it</Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

export default function EditorPage() {
  const [listing, reload] = useListing(drafts);
  // Another link starts the editor afresh. Dropping the link from the address does not.
  const { query } = useArcade();
  const [link, setLink] = useState(query.level);
  if ('level' in query && query.level !== link) setLink(query.level);
  if (!listing) return null;
  return (
    <>
      <Unreadable problems={listing.problems} />
      <Shelf key={link} records={listing.records} reload={() => void reload()} />
    </>
  );
}
