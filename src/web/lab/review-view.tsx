import { Fragment, useMemo } from 'react';
import { Link } from 'react-router';
import { sameData } from '../../engine/json.ts';
import type { Finding, Review } from '../../lab/review/format.ts';
import { reviewHtml } from '../../lab/review/report/review-html.ts';
import {
  changedSheet,
  choicesTable,
  headline,
  kickerOf,
  methodOf,
  remedied,
  spansOf,
  toneOf,
} from '../../lab/review/report/summary.ts';
import { download, downloadCsv } from '../../ui/files.tsx';
import { Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { useSignal } from '../../ui/signal.ts';
import type { Bench } from './bench.ts';
import { ExportButtons, guarded } from './export-buttons.tsx';
import { BlockView } from './report-view.tsx';
import './review-view.css';

interface ReviewViewProps {
  readonly bench: Bench;
  readonly review: Review;
  readonly isRunning: boolean;
}

export function ReviewView({ bench, review, isRunning }: ReviewViewProps) {
  const { game } = bench;
  const { options } = useSignal(bench.setup);
  const table = useMemo(() => choicesTable(review), [review]);
  const remedies = review.remedies.filter(({ confirmed }) => confirmed);
  const hasSheet = Object.keys(game.files ?? {}).some((key) =>
    remedies.some(({ set }) => set.startsWith(`${key}.`)),
  );
  const stem = `${game.id}-review`;
  const saveSheet = () => {
    const { key, extension = '', text = '' } = changedSheet(game, review) ?? {};
    (/sv$/.test(extension) ? downloadCsv : download)(`${key}-mended${extension}`, text);
  };
  return (
    <>
      <section className="panel findings" aria-label={t('Findings')}>
        <h2>{headline(review)}</h2>
        <p className="muted">{methodOf(review)}</p>
        {!isRunning && (
          <div className="buttons">
            {remedies.length > 0 && (
              <Button
                disabled={!sameData(options, review.options)}
                onPress={guarded(() => bench.change({ options: remedied(game, review) }))}
              >
                {t('Use the remedies')}
              </Button>
            )}
            {hasSheet && (
              <Button icon="download" onPress={guarded(saveSheet)}>
                {t('Save the changed sheet')}
              </Button>
            )}
            <ExportButtons
              stem={stem}
              json={() => `${JSON.stringify(review)}\n`}
              html={(page) => reviewHtml(game, review, page)}
            />
          </div>
        )}
      </section>
      {review.details.map((finding, place) => (
        <FindingView
          key={`${finding.part} ${finding.title}`}
          finding={finding}
          path={`/lab/${game.id}/review/${place + 1}`}
        />
      ))}
      {table && (
        <div className="review-table">
          <BlockView block={table} />
        </div>
      )}
    </>
  );
}

function FindingView({ finding, path }: { readonly finding: Finding; readonly path: string }) {
  const { title, chart, replay } = finding;
  return (
    <article className="panel finding" data-tone={toneOf(finding)} aria-label={title}>
      <div>
        <p className="finding-label">{kickerOf(finding)}</p>
        <h2>{title}</h2>
        <p>
          {spansOf(finding).map(({ tag: Tag = Fragment, text: words }, place) => (
            <Tag key={place}>{words}</Tag>
          ))}
        </p>
        {replay && (
          <p>
            <Link to={path}>{t('Watch a game that shows it')}</Link>{' '}
            <span className="muted">{replay.caption}</span>
          </p>
        )}
      </div>
      {chart && <BlockView block={chart} />}
    </article>
  );
}
