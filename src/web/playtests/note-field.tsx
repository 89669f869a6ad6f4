import { useEffect, useState } from 'react';
import { t } from '../../ui/language/words.ts';
import { reportSaveFailure } from '../../ui/notices.tsx';
import { MAX_NOTE, readPlaytest, setNote } from './log.ts';
import { TextArea } from './text-area.tsx';

interface NoteFieldProps {
  readonly playtestId: string;
  readonly label?: string;
}

/** The player's note on a game, saved as it is typed. A game that is not in the log has none. */
export function NoteField({ playtestId, label = t('Note for the playtest log') }: NoteFieldProps) {
  const [text, setText] = useState<string>();
  useEffect(() => {
    void readPlaytest(playtestId).then((entry) => setText(entry && (entry.note ?? '')));
  }, [playtestId]);
  if (text === undefined) return null;
  return (
    <TextArea
      label={label}
      rows={2}
      maxLength={MAX_NOTE}
      placeholder={t('Optional. What was fun, unclear or unfair?')}
      value={text}
      onChange={(typed) => {
        setText(typed);
        setNote(playtestId, typed).catch(reportSaveFailure);
      }}
    />
  );
}
