import { useEffect, useState } from 'react';
import { JSON_LIMITS } from '../../engine/parse.ts';
import { Button } from '../../ui/index.ts';
import { download, FileButton, readLog } from '../../ui/files.tsx';
import { t } from '../../ui/language/words.ts';
import { askToKeep } from '../../ui/storage/database.ts';
import { useOutcome } from '../outcome-line.tsx';
import { exportBackup, importBackup } from '../storage/backup.ts';
import { OtherVersions } from './other-versions.tsx';

async function save(): Promise<string> {
  const day = new Date().toISOString().slice(0, 10);
  const text = await exportBackup();
  download(`playbench-backup-${day}.json`, text);
  if (text.length <= JSON_LIMITS.characters) return t('The backup is in your downloads.');
  throw new Error(
    t(
      'The backup is in your downloads, but it is over the {limit} MB that can be imported. In the Lab, export and delete the largest runs, then back up again.',
      { limit: JSON_LIMITS.characters / 1e6 },
    ),
  );
}

async function restore(file: File): Promise<string> {
  const { added, combined, both } = await readLog(file, importBackup);
  const count = added + combined + both;
  if (count === 0) return t('Everything in that backup is here already.');
  const imported = t('Imported {count} records.', { count });
  if (both === 0) return imported;
  return `${imported} ${t('{count} differed from what was here, and both versions are kept.', { count: both })}`;
}

export function Backup() {
  const { attempt, line } = useOutcome();
  const [kept, setKept] = useState(true);
  useEffect(() => void askToKeep().then(setKept), []);
  return (
    <div className="prose">
      <p>
        {t(
          'A backup is one file with all your progress, matches, drafts, settings, runs and playtests. Importing one adds to what is here: you keep the better result and the longer match.',
        )}
      </p>
      <div className="buttons">
        <Button icon="download" onPress={() => attempt(save)}>
          {t('Export backup')}
        </Button>
        <FileButton onFile={(file) => attempt(() => restore(file))}>
          {t('Import backup')}
        </FileButton>
      </div>
      {line}
      <OtherVersions />
      {!kept && (
        <p>
          {t(
            'This browser has not promised to keep its storage. It may clear it when space runs short, or after a long time away, so export a backup now and then.',
          )}
        </p>
      )}
    </div>
  );
}
