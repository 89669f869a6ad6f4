import { useRef, useState } from 'react';
import { writeSheet } from '../../../engine/index.ts';
import { Button, Choice, download, Editor, type Draft, type PageProps } from '../../../ui/index.ts';
import { CHAPTERS } from '../rules/campaign.ts';
import { AS_EQUIPPED, kitNames } from '../rules/options.ts';
import { WeaponIcon } from '../view/art/weapons.tsx';
import { STANDARD } from '../view/campaign.ts';
import { useHouseRules } from './house-rules.ts';
import { capital } from '../view/wording.ts';
import { cellOf, loadoutStudies, type LoadoutStudy } from './loadout-studies.ts';
import { Pick } from './pick.tsx';
import { figureOf, MEASURES, useStudy } from './use-study.ts';
import './tools.css';

const KITS = kitNames(STANDARD);
const BOTS = new Map<LoadoutStudy['bot'], string>([
  ['attacker', 'Only Attack'],
  ['easy', 'Instinct'],
  ['normal', 'Search (slow)'],
]);
const AXES = [
  { key: 'level', values: CHAPTERS.map(({ encounter }) => encounter.id) },
  { key: 'loadout.0', values: KITS },
];
const SHOWN = Object.entries(MEASURES).map(([label, key]) => [key, label] as const);

/** Every loadout against every encounter, with the party's level and satchel as the campaign has them. */
export default function LoadoutsPage({ openPool }: PageProps) {
  return (
    <div className="ny-page">
      <Editor workshop={loadoutStudies} words={{ draft: 'Study', yours: 'Yours' }}>
        {(draft) => <LoadoutLab {...{ draft, openPool }} />}
      </Editor>
    </div>
  );
}

function LoadoutLab({ draft, openPool }: PageProps & { readonly draft: Draft<LoadoutStudy> }) {
  const formulas = useHouseRules()?.formulas;
  const { bot, games, run: last } = draft.value;
  const cells = last?.cells ?? [];
  const [key, setKey] = useState<(typeof SHOWN)[number][0]>(MEASURES['Win rate']);
  const running = useRef<Omit<NonNullable<typeof last>, 'cells'>>(undefined);
  // Each cell is saved as it comes, and a whole run is one step of undo.
  const { percent, run, stop } = useStudy(openPool, (soFar) => {
    const { current } = running;
    if (!current) return;
    draft.change({ ...draft.value, run: { ...current, cells: soFar.map(cellOf) } }, current);
  });
  const begin = () => {
    if (!formulas) return;
    running.current = { bot, games, formulas };
    void run({ games, bots: [bot], options: { formulas } }, AXES);
  };
  const isStale =
    last &&
    formulas &&
    (last.formulas.damage !== formulas.damage || last.formulas.accuracy !== formulas.accuracy);
  const exportCells = () => {
    const heading = [
      'encounter',
      'loadout',
      'games',
      ...SHOWN.flatMap(([, label]) => [label, `${label} low`, `${label} high`]),
    ];
    const rows = cells.map((cell) => [
      cell.encounter,
      cell.loadout,
      cell.games,
      ...SHOWN.map(([name]) => cell.metrics[name]).flatMap(({ mean, low, high }) => [
        mean,
        low,
        high,
      ]),
    ]);
    download('nyqist-loadouts.csv', writeSheet([heading, ...rows]), 'text/csv');
  };
  return (
    <>
      <div className="ny-window ny-toolbar">
        <Pick
          label="Bot"
          value={bot}
          values={[...BOTS.keys()]}
          nameOf={(name) => BOTS.get(name) ?? name}
          onChange={(picked) => draft.change({ ...draft.value, bot: picked })}
        />
        <Pick
          label="Battles in a cell"
          value={games}
          values={[10, 50, 200, 1000]}
          onChange={(picked) => draft.change({ ...draft.value, games: picked })}
        />
        <Button look="primary" icon="flask" onPress={percent === undefined ? begin : stop}>
          {percent === undefined ? 'Run the playtests' : `Stop, at ${percent}%`}
        </Button>
        <Button icon="download" disabled={cells.length === 0} onPress={exportCells}>
          Export as CSV
        </Button>
        <Choice label="Measure" value={key} choices={SHOWN} onChange={setKey} />
      </div>
      <div className="ny-window ny-scroll" tabIndex={0} role="group" aria-label="Results">
        <table className="ny-table">
          <caption>
            Bot playtests: means, with 95% bounds. A fuller cell has a higher figure than others in
            its row. {last && `Played by ${BOTS.get(last.bot)}, ${last.games} battles in a cell. `}
            {isStale && <b>The formulas have changed since.</b>}
          </caption>
          <thead>
            <tr>
              <th>Encounter</th>
              {KITS.map((kit) => (
                <th
                  key={kit}
                  title={STANDARD.kits[kit]
                    ?.flat()
                    .map((id) => STANDARD.weapons[id].name)
                    .join(', ')}
                >
                  {kit === AS_EQUIPPED ? 'Suggested' : capital(kit)}
                  <div>
                    {STANDARD.kits[kit]?.flat().map((id) => (
                      <WeaponIcon key={id} shape={STANDARD.weapons[id].shape} />
                    ))}
                  </div>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {CHAPTERS.map(({ encounter: { id, title } }) => {
              const row = cells
                .filter(({ encounter }) => encounter === id)
                .map(({ metrics }) => metrics[key]);
              const most = Math.max(...row.map(({ mean }) => mean)) || 1;
              return (
                <tr key={id}>
                  <th scope="row">{title}</th>
                  {KITS.map((kit, column) => {
                    const metric = row.at(column);
                    const [mean, bounds] = metric ? figureOf(key, metric) : ['·', ''];
                    return (
                      <td
                        key={kit}
                        style={{ backgroundSize: `${(100 * (metric?.mean ?? 0)) / most}% 100%` }}
                        data-bar
                      >
                        {mean} <small>{bounds}</small>
                      </td>
                    );
                  })}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </>
  );
}
