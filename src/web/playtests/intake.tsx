import { useEffect, useState } from 'react';
import { SHEET_EXTENSIONS } from '../../engine/sheets/kinds.ts';
import { counted, listed } from '../../lab/statistics/figures.ts';
import type { Playtest } from '../../lab/playtests/playtest.ts';
import { playtestsCsv, readPlaytests } from '../../lab/playtests/playtest-sheet.ts';
import { TextField } from '../../ui/controls/text-field.tsx';
import { Button, type Presentation } from '../../ui/index.ts';
import { downloadCsv, FileButton, readLog } from '../../ui/files.tsx';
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
      `${counted(added, 'game')} added`,
      ...(updated > 0 ? [`${updated} updated`] : []),
      ...(known > 0 ? [`${known} here already`] : []),
    ];
    return [
      `${file.name}: ${counts.join(', ')}.`,
      ...(others > 0 ? [`Of another game, and so kept in its log: ${others}.`] : []),
      ...(ignored.length > 0 ? [`These columns were not read: ${listed(ignored)}.`] : []),
      ...notes,
    ].join(' ');
  };
  const add = async (entry: Playtest) => {
    await addPlaytests([entry]);
    await onChange();
    setTyping(false);
    attempt(() => 'The game is in the log.');
  };

  return (
    <>
      <TextField
        label="Tester on this device"
        description="Goes with each game from now on."
        placeholder="Your name"
        maxLength={MAX_TESTER}
        value={tester ?? ''}
        onChange={(name) => {
          setTester(name);
          setTesterName(name).catch(reportSaveFailure);
        }}
      />
      <div className="menu">
        <Button icon="pencil" onPress={() => setTyping(true)}>
          Type in a paper game
        </Button>
        <FileButton
          multiple
          accept={['.json', ...SHEET_EXTENSIONS].join()}
          onFile={(file) => attempt(() => bringIn(file))}
        >
          Import logs or sheets
        </FileButton>
        <Button
          look="quiet"
          icon="download"
          onPress={() => downloadCsv(`${game.id}-blank-sheet.csv`, playtestsCsv(game, []))}
        >
          Blank sheet to fill in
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
