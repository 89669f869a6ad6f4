import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { messageOf } from '../../engine/errors.ts';
import { writeSheet } from '../../engine/sheet.ts';
import { SHEET_EXTENSIONS } from '../../engine/sheets/kinds.ts';
import { readOldSheet, sheetOptions, type OldSheet } from '../../printing/changed.ts';
import { PARTS, type Choices } from '../../printing/choices.ts';
import { planJob, type Job } from '../../printing/job.tsx';
import type { Kit } from '../../printing/kit.ts';
import { downloadCsv, FilesButton, readLog } from '../../ui/files.tsx';
import { Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { notifyError } from '../../ui/notices.tsx';
import { ChoicesForm } from './choices-form.tsx';
import { downloadImages, downloadPdf } from './downloads.ts';
import { Preview } from './preview.tsx';

const usualChoices = (): Choices => ({
  paper: /-(US|CA|MX|PH)$/.test(navigator.language) ? 'letter' : 'a4',
  ...{ bleed: 0, backs: false, savesInk: false, parts: PARTS },
});

/** The choices and the downloads, beside the pages. `children` are more choices. */
export function PrintDesk({ kit, children }: { readonly kit: Kit; readonly children: ReactNode }) {
  const { game, options } = kit;
  const [choices, setChoices] = useState(usualChoices);
  const [old, setOld] = useState<OldSheet & { readonly name: string }>();
  const [doing, setDoing] = useState('');
  const settled = useDeferredValue(choices);
  const { job, problem } = useMemo((): { job?: Job; problem?: string } => {
    try {
      return { job: planJob(kit, settled, old) };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  }, [kit, settled, old]);

  const isReady = job !== undefined && job.pages.length > 0 && doing === '' && settled === choices;
  const save = (write: (job: Job) => Promise<void>) => () => {
    if (!job) return;
    setDoing(t('Drawing…'));
    void write(job)
      .catch(notifyError)
      .finally(() => setDoing(''));
  };
  const pages = job?.pages.length ?? 0;
  const savePdf = save((job) =>
    downloadPdf(job, (page) => setDoing(t('Page {page} of {pages}', { page, pages }))),
  );
  const compare = ([file]: File[]) =>
    void readLog(file, (text, name) => ({
      name,
      ...readOldSheet(game, options, { name, text }),
    })).then(setOld, notifyError);

  return (
    <div className="print">
      <section className="panel print-choices" aria-label={t('Options')}>
        {children}
        <ChoicesForm choices={choices} ownSize={kit.look.size} onChange={setChoices} />
        <Button look="primary" icon="download" disabled={!isReady} onPress={savePdf}>
          {t('Download the PDF')}
        </Button>
        <p className="muted" role="status">
          {doing ||
            `${t('{count} pages', { count: pages })}. ${choices.backs ? t('Print at actual size, on both sides, flipped on the long edge.') : t('Print at actual size.')}`}
        </p>
        {old && <p>{t('Only the cards that differ from {name}.', { name: old.name })}</p>}
        {old && <Button onPress={() => setOld(undefined)}>{t('Print everything')}</Button>}
        {!old && sheetOptions(game).length > 0 && (
          <FilesButton accept={SHEET_EXTENSIONS.join()} multiple={false} onFiles={compare}>
            {t('Only changes since an older sheet')}
          </FilesButton>
        )}
        <Button icon="download" disabled={!isReady} onPress={save(downloadImages)}>
          {t('Images for Tabletop Simulator')}
        </Button>
        <Button
          icon="download"
          disabled={!job}
          onPress={() => job && downloadCsv(`${game.id}-scores.csv`, writeSheet([job.columns]))}
        >
          {t('Score sheet as CSV')}
        </Button>
      </section>
      {job ? (
        <Preview job={job} />
      ) : (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
