import { JSON_LIMITS } from '../../engine/parse.ts';
import { Button } from '../../ui/index.ts';
import { download, FileButton, readText } from '../../ui/files.tsx';
import { useOutcome } from '../outcome-line.tsx';
import { exportBackup, importBackup } from '../storage/backup.ts';
import { loadSettings } from '../storage/stored-settings.ts';

async function save(): Promise<string> {
  const day = new Date().toISOString().slice(0, 10);
  const text = await exportBackup();
  download(`playbench-backup-${day}.json`, text);
  if (text.length <= JSON_LIMITS.characters) return 'The backup is in your downloads.';
  throw new Error(
    `The backup is in your downloads, but it is over the ${JSON_LIMITS.characters / 1e6} MB that can be imported. In the Lab, export and delete the largest runs, then back up again.`,
  );
}

async function restore(file: File): Promise<string> {
  const added = await importBackup(await readText(file), file.name);
  await loadSettings();
  if (added === 0) return 'Everything in that backup is here already.';
  return `Imported ${added} ${added === 1 ? 'record' : 'records'}.`;
}

export function Backup() {
  const { attempt, line } = useOutcome();
  return (
    <div className="prose">
      <p>
        A backup is one file with all your matches, settings, presets, runs and playtests. Importing
        one adds to what is here, and deletes nothing.
      </p>
      <div className="buttons">
        <Button icon="download" onPress={() => attempt(save)}>
          Export backup
        </Button>
        <FileButton onFile={(file) => attempt(() => restore(file))}>Import backup</FileButton>
      </div>
      {line}
    </div>
  );
}
