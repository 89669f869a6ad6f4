import { useState } from 'react';
import { messageOf } from '../../engine/errors.ts';
import { Button } from '../../ui/index.ts';
import { download, FileButton, readText } from '../files.tsx';
import { exportBackup, importBackup } from '../storage/backup.ts';
import { loadSettings } from '../storage/stored-settings.ts';

async function save(): Promise<string> {
  const day = new Date().toISOString().slice(0, 10);
  download(`playbench-backup-${day}.json`, await exportBackup());
  return 'The backup is in your downloads.';
}

async function restore(file: File): Promise<string> {
  const added = await importBackup(await readText(file), file.name);
  await loadSettings();
  if (added === 0) return 'Everything in that backup is here already.';
  return `Imported ${added} ${added === 1 ? 'record' : 'records'}.`;
}

export function Backup() {
  const [report, setReport] = useState({ text: '', failed: false });
  const follow = (job: Promise<string>) =>
    void job.then(
      (text) => setReport({ text, failed: false }),
      (error) => setReport({ text: messageOf(error), failed: true }),
    );
  return (
    <div className="prose">
      <p>
        A backup is one file with all your matches and settings. Importing one adds to what is here,
        and deletes nothing.
      </p>
      <div className="buttons">
        <Button icon="download" onPress={() => follow(save())}>
          Export backup
        </Button>
        <FileButton onFile={(file) => follow(restore(file))}>Import backup</FileButton>
      </div>
      <p role="status" className={report.failed ? 'problem' : undefined}>
        {report.text}
      </p>
    </div>
  );
}
