import { useEffect, useId, useState } from 'react';
import { t } from '../../ui/language/words.ts';
import { reportSaveFailure } from '../../ui/notices.tsx';
import { MAX_NOTE, readPlaytest, setNote } from './log.ts';

interface NoteFieldProps {
  readonly playtestId: string;
  readonly label?: string;
}

/** The player's note on a game, saved as it is typed. A game that is not in the log has none. */
export function NoteField({ playtestId, label = t('Note for the playtest log') }: NoteFieldProps) {
  const id = useId();
  const [text, setText] = useState<string>();
  useEffect(() => {
    void readPlaytest(playtestId).then((entry) => setText(entry && (entry.note ?? '')));
  }, [playtestId]);
  if (text === undefined) return null;
  return (
    <div className="stacked">
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        className="text-input"
        rows={2}
        maxLength={MAX_NOTE}
        placeholder={t('Optional. What was fun, unclear or unfair?')}
        value={text}
        onChange={({ target }) => {
          setText(target.value);
          setNote(playtestId, target.value).catch(reportSaveFailure);
        }}
      />
    </div>
  );
}
