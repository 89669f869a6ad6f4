import { useEffect, useState } from 'react';
import { SHEET_EXTENSIONS } from '../../engine/sheets/kinds.ts';
import type { Playtest } from '../../lab/playtests/playtest.ts';
import { playtestsCsv, readPlaytests } from '../../lab/playtests/playtest-sheet.ts';
import { TextField } from '../../ui/controls/text-field.tsx';
import { Button, type Presentation } from '../../ui/index.ts';
import { downloadCsv, FileButton, readLog } from '../../ui/files.tsx';
import { listOf, t } from '../../ui/language/words.ts';
import { gamesText } from '../language/amounts.ts';
import { useOutcome } from '../outcome-line.tsx';
import { reportSaveFailure } from '../../ui/notices.tsx';
import { addPlaytests, MAX_TESTER, setTesterName, testerName } from './log.ts';
import { PaperForm } from './paper-form.tsx';

interface IntakeProps {
  readonly presentation: Presentation;
  readonly onChange: () => Promise<void>;
}

/** The ways into the log other than play: typing a game in, and importing logs and sheets. */
export function Intake({ presentation, onChange }: IntakeProps) {
  const { game } = presentation;
  const [tester, setTester] = useState<string>();
  const [typing, setTyping] = useState(false);
  const { attempt, line } = useOutcome();
  useEffect(() => void testerName().then((name) => setTester((typed) => typed ?? name)), []);

  const bringIn = async (file: File) => {
    const { playtests, ignored, notes } = await readLog(file, (text, source) =>
      readPlaytests(game, text, source),
    );
    const { added, updated, known } = await addPlaytests(playtests);
    await onChange();
    const others = playtests.filter((entry) => entry.game !== game.id).length;
    const counts = [
      t('{added} added', { added: gamesText(added) }),
      ...(updated > 0 ? [t('{updated} updated', { updated })] : []),
      ...(known > 0 ? [t('{known} here already', { known })] : []),
    ];
    return [
      `${file.name}: ${counts.join(', ')}.`,
      ...(others > 0 ? [t('Of another game, and so kept in its log: {others}.', { others })] : []),
      ...(ignored.length > 0
        ? [t('These columns were not read: {ignored}.', { ignored: listOf(ignored) })]
        : []),
      ...notes,
    ].join(' ');
  };
  const add = async (entry: Playtest) => {
    await addPlaytests([entry]);
    await onChange();
    setTyping(false);
    attempt(() => t('The game is in the log.'));
  };

  return (
    <>
      <TextField
        label={t('Tester on this device')}
        description={t('Goes with each game from now on.')}
        placeholder={t('Your name')}
        maxLength={MAX_TESTER}
        value={tester ?? ''}
        onChange={(name) => {
          setTester(name);
          setTesterName(name).catch(reportSaveFailure);
        }}
      />
      <div className="menu">
        <Button icon="pencil" onPress={() => setTyping(true)}>
          {t('Type in a paper game')}
        </Button>
        <FileButton
          multiple
          accept={['.json', ...SHEET_EXTENSIONS].join()}
          onFile={(file) => attempt(() => bringIn(file))}
        >
          {t('Import logs or sheets')}
        </FileButton>
        <Button
          look="quiet"
          icon="download"
          onPress={() => downloadCsv(`${game.id}-blank-sheet.csv`, playtestsCsv(game, []))}
        >
          {t('Blank sheet to fill in')}
        </Button>
      </div>
      {line}
      {typing && (
        <PaperForm
          presentation={presentation}
          tester={tester}
          onAdd={add}
          onClose={() => setTyping(false)}
        />
      )}
    </>
  );
}
