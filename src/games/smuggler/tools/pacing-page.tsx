import { useMemo } from 'react';
import { useArcade, useDrafts } from '../../../ui/index.ts';
import { firstFault } from '../rules/faults.ts';
import { MISSIONS } from '../rules/campaign.ts';
import { GLOSSARY, type Mechanic } from '../rules/mechanics.ts';
import { drafts } from './editor/drafts.ts';
import { formatCount } from './findings.tsx';
import { linkTo } from './link.ts';
import { PacingChart } from './pacing-chart.tsx';
import type { PacingRow } from './pacing.ts';
import { ToolTabs } from './tool-tabs.tsx';
import { useWorkshop } from './use-workshop.ts';

const titles = (mechanics: readonly Mechanic[]) =>
  mechanics.map((one) => GLOSSARY[one].title).join(', ');

const COUNTS = [
  ['Length', 'length'],
  ['Ways', 'solutions'],
  ['States', 'states'],
  ['Dead ends', 'deadEnds'],
  ['Losing flights', 'defeats'],
] as const;

function Row({ row }: { readonly row: PacingRow }) {
  const arcade = useArcade();
  const { number, level, mechanics, fresh, sameAs } = row;
  return (
    <tr>
      <th scope="row">
        <small>{number}</small>{' '}
        <a href={linkTo(arcade, 'editor', level)}>{level.name || 'Untitled'}</a>
        {sameAs.length > 0 && (
          <p className="smuggler-warning">Same puzzle as {sameAs.join(', ')}</p>
        )}
      </th>
      <td>{level.story?.beat}</td>
      <td className="muted">{titles(mechanics)}</td>
      <td data-fresh>{titles(fresh)}</td>
      {COUNTS.map(([, key]) => (
        <td key={key} data-count>
          {key === 'length' && row.solutions === 0 ? 'none' : formatCount(row[key])}
        </td>
      ))}
    </tr>
  );
}

/** The campaign, and after it the designer's own drafts. */
export default function PacingPage() {
  const listing = useDrafts(drafts);
  const entries = useMemo(() => {
    const own = listing
      ?.toSorted((a, b) => a.key.localeCompare(b.key))
      .flatMap(({ value }) => (firstFault(value) ? [] : [value]));
    return (
      own && [...MISSIONS, ...own.map((level, index) => ({ number: `D-${index + 1}`, level }))]
    );
  }, [listing]);
  const rows = useWorkshop(entries, (workshop, asked) => workshop.pacing(asked)).latest?.answer;
  const twins = rows?.filter(({ sameAs }) => sameAs.length > 0).map(({ number }) => number) ?? [];
  return (
    <div className="smuggler-tool">
      <ToolTabs current="pacing" />
      <p role="status" className={twins.length > 0 ? 'smuggler-warning' : 'muted'}>
        {!rows && 'Solving every level…'}
        {rows &&
          twins.length === 0 &&
          `No two of these ${rows.length} levels are the same puzzle. Your drafts follow the campaign, as D-1 and so on.`}
        {twins.length > 0 && `These levels repeat a puzzle: ${twins.join(', ')}.`}
      </p>
      {rows && (
        <>
          <div className="panel">
            <PacingChart rows={rows} />
          </div>
          <div className="panel smuggler-scroll">
            <table className="smuggler-table">
              <thead>
                <tr>
                  {['Level', 'Story beat', 'Mechanics', 'What is new'].map((title) => (
                    <th key={title}>{title}</th>
                  ))}
                  {COUNTS.map(([title]) => (
                    <th key={title} data-count>
                      {title}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {rows.map((row) => (
                  <Row key={row.number} row={row} />
                ))}
              </tbody>
            </table>
          </div>
        </>
      )}
    </div>
  );
}
