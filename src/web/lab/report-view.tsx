import { memo, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { blockRows } from '../../lab/reports/block-rows.ts';
import { drawChart } from '../../lab/reports/chart.ts';
import { reportCsv } from '../../lab/reports/csv.ts';
import { isWide, type Block, type Chart, type Report } from '../../lab/reports/report.ts';
import { reportHtml } from '../../lab/reports/report-html.ts';
import { FIGURE } from '../../lab/statistics/figures.ts';
import { downloadCsv } from '../../ui/files.tsx';
import { t } from '../../ui/language/words.ts';
import { ExportButtons, type Exports } from './export-buttons.tsx';
import './report-view.css';

/** For a study whose CSV is its report's first block. */
export function studyExports(stem: string, report: Report, found: object | undefined): Exports {
  return {
    stem,
    csv: () => downloadCsv(`${stem}.csv`, reportCsv(report)),
    json: () => studyJson(report, found),
  };
}

/** A study that an earlier release stored has no conditions of its own, so it gets the report's. */
export function studyJson({ conditions }: Report, found: object | undefined): string {
  return `${JSON.stringify({ conditions: conditions.at(0), ...found })}\n`;
}

interface ReportViewProps {
  readonly report: Report;
  /** Stands in for the report's title on the screen. */
  readonly heading?: string;
  /** Left out while the results are still coming. */
  readonly exports?: Exports;
  /** More buttons, beside the exports. */
  readonly children?: ReactNode;
}

/** Any of the lab's reports: findings first, then its charts and tables. */
export function ReportView({ report, heading, exports, children }: ReportViewProps) {
  return (
    <>
      <section className="panel findings" aria-label={t('Findings')}>
        <h2>{heading ?? report.title}</h2>
        <ul>
          {report.findings.map((finding, index) => (
            <li key={index}>{withFigures(finding)}</li>
          ))}
        </ul>
        <p className="muted">{report.method}</p>
        <div className="buttons">
          {children}
          {exports && <ExportButtons {...exports} html={(page) => reportHtml(report, page)} />}
        </div>
      </section>
      <div className="blocks">
        {report.blocks.map((block) => (
          <BlockView key={block.title} block={block} />
        ))}
      </div>
    </>
  );
}

/** Picks out `64% ± 5`, and keeps it on one line. */
function withFigures(sentence: string): ReactNode {
  const parts = sentence.split(FIGURE);
  return parts.map((part, index) => (index % 2 === 1 ? <b key={index}>{part}</b> : part));
}

export const BlockView = memo(function BlockView({ block }: { readonly block: Block }) {
  const [showsFigures, setShowsFigures] = useState(false);
  return (
    <section className="panel block" data-wide={isWide(block)}>
      <header>
        <h3>{block.title}</h3>
        {block.kind !== 'table' && (
          <button
            type="button"
            aria-label={t('Figures of {title}', { title: block.title })}
            aria-pressed={showsFigures}
            onClick={() => setShowsFigures(!showsFigures)}
          >
            {t('Figures')}
          </button>
        )}
      </header>
      {block.note && <p className="muted">{block.note}</p>}
      {block.kind === 'table' || showsFigures ? <Table block={block} /> : <Drawing chart={block} />}
    </section>
  );
});

function Table({ block }: { readonly block: Block }) {
  const [head, ...rows] = blockRows(block);
  return (
    <div className="table-scroll" role="group" aria-label={block.title} tabIndex={0}>
      <table className="figures">
        <thead>
          <tr>{head.map((cell, at) => (cell ? <th key={at}>{cell}</th> : <td key={at} />))}</tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {cells.map((cell, at) => (
                <td key={at}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Drawn at the width that it has, so that its text is never scaled. */
function Drawing({ chart }: { readonly chart: Chart }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    let drawnAt = 0;
    const draw = () => {
      if (element.clientWidth === drawnAt) return;
      drawnAt = element.clientWidth;
      element.replaceChildren(drawChart(chart, document, drawnAt));
    };
    // Drawing changes the height, which an observer must not do while it is being told of a size.
    const observer = new ResizeObserver(() => requestAnimationFrame(draw));
    draw();
    observer.observe(element);
    return () => observer.disconnect();
  }, [chart]);
  return <div ref={box} />;
}
