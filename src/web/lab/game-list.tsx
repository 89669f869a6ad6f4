import { useMemo, useState } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router';
import { winners } from '../../engine/turns.ts';
import { Metrics } from '../../lab/statistics/metrics.ts';
import type { GameRecord } from '../../lab/play-games.ts';
import { Select } from '../../ui/controls/select.tsx';
import { Button, type Presentation } from '../../ui/index.ts';
import { listOf, t } from '../../ui/language/words.ts';
import { gamesText } from '../language/amounts.ts';
import { Pager, pageOf } from './pager.tsx';
import type { SavedRun } from './saved-runs.ts';

const ORDERS: Readonly<Record<string, (a: GameRecord, b: GameRecord) => number>> = {
  shortest: (a, b) => a.length - b.length,
  longest: (a, b) => b.length - a.length,
};

interface GameListProps {
  readonly presentation: Presentation;
  readonly saved: SavedRun;
}

/** A run's games, each a link to its replay. The filters are in the address, so Back finds them. */
export function GameList({ presentation, saved }: GameListProps) {
  const { game } = presentation;
  const { plan, records, result } = saved.run;
  const [parameters, setParameters] = useSearchParams();
  const metrics = useMemo(() => new Metrics(game, plan), [game, plan]);
  const { ending = '', winner = '', order = '', page = '' } = Object.fromEntries(parameters);
  const set = (changes: Record<string, string>) =>
    setParameters(
      { ...Object.fromEntries(parameters), page: '', ...changes },
      { replace: true, preventScrollReset: true },
    );

  const shown = useMemo(() => {
    const wonBy = (record: GameRecord) =>
      winners(record, metrics.scored).flatMap((seat) => [
        `seat ${seat}`,
        `side ${metrics.sidesIn(record.index)[seat]}`,
        `bot ${metrics.playersIn(record.index)[seat]}`,
      ]);
    const kept = records.filter(
      (record) =>
        (!ending || record.reason === ending) && (!winner || wonBy(record).includes(winner)),
    );
    return Object.hasOwn(ORDERS, order) ? kept.sort(ORDERS[order]) : kept;
  }, [records, metrics, ending, winner, order]);

  const bots = [...new Set(plan.bots.map(({ name }) => name))];
  const champions = [
    ...metrics.scored.map((seat) => [`seat ${seat}`, t(presentation.seatName(seat))]),
    ...result.sides.map(({ side }) => [`side ${side}`, side]),
    ...(bots.length > 1 ? bots : []).map((bot) => [`bot ${bot}`, bot]),
  ];
  const pathOf = (index: number | string) => `/lab/${game.id}/run/${saved.id}/${index}`;
  const who = (record: GameRecord, seat: number) => {
    const bot = bots.length > 1 ? metrics.playersIn(record.index)[seat] : undefined;
    return [metrics.sidesIn(record.index).at(seat), bot].filter(Boolean).join(', ');
  };
  const seatsDiffer = result.sides.length > 0 || bots.length > 1;

  return (
    <section className="panel game-list" aria-label={t('The games')}>
      <header>
        <h2>{t('Watch a game')}</h2>
        <Select
          label={t('Ending')}
          value={ending}
          options={[
            { value: '', text: t('Any ending') },
            ...Object.keys(result.reasons).map((value) => ({
              value,
              text: t('Ends by {value}', { value }),
            })),
          ]}
          onChange={(value) => set({ ending: value })}
        />
        <Select
          label={t('Winner')}
          value={winner}
          options={[
            { value: '', text: t('Any winner') },
            ...champions.map(([value, name]) => ({ value, text: t('Won by {name}', { name }) })),
          ]}
          onChange={(value) => set({ winner: value })}
        />
        <Select
          label={t('Order')}
          value={order}
          options={[
            { value: '', text: t('As played') },
            { value: 'shortest', text: t('Shortest first') },
            { value: 'longest', text: t('Longest first') },
          ]}
          onChange={(value) => set({ order: value })}
        />
      </header>
      <div className="table-scroll">
        <table className="figures">
          <thead>
            <tr>
              <th>{t('Game')}</th>
              {seatsDiffer && (
                <th>
                  {metrics.scored.map((seat) => t(presentation.seatName(seat))).join(` ${t('v')} `)}
                </th>
              )}
              <th>{t('Winner')}</th>
              <th>{t('Ending')}</th>
              <th>{t('Moves')}</th>
            </tr>
          </thead>
          <tbody>
            {pageOf(shown, Number(page)).map((record) => (
              <tr key={record.index}>
                <th scope="row">
                  <Link
                    to={pathOf(record.index)}
                    aria-label={t('Watch game {index}', { index: record.index })}
                  >
                    {record.index}
                  </Link>
                </th>
                {seatsDiffer && (
                  <td>{metrics.scored.map((seat) => who(record, seat)).join(` ${t('v')} `)}</td>
                )}
                <td>
                  {listOf(
                    winners(record, metrics.scored).map((seat) => t(presentation.seatName(seat))),
                  ) || '–'}
                </td>
                <td>{record.reason}</td>
                <td>{record.length}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Pager count={shown.length} page={Number(page)} onChange={(to) => set({ page: `${to}` })} />
      {records.length < result.games && (
        <LaterGame listedCount={records.length} total={result.games} pathOf={pathOf} />
      )}
    </section>
  );
}

interface LaterGameProps {
  readonly listedCount: number;
  readonly total: number;
  readonly pathOf: (index: string) => string;
}

function LaterGame({ listedCount, total, pathOf }: LaterGameProps) {
  const [number, setNumber] = useState('');
  const navigate = useNavigate();
  const isValid = /^\d+$/.test(number) && Number(number) < total;
  return (
    <div className="buttons later-game">
      <p className="muted">
        {t('The list has the first {listedCount}. Any other is played again from its seed.', {
          listedCount: gamesText(listedCount),
        })}
      </p>
      <input
        className="text-input"
        aria-label={t('Game number')}
        inputMode="numeric"
        placeholder={t('0 to {total}', { total: total - 1 })}
        value={number}
        onChange={({ target }) => setNumber(target.value.trim())}
      />
      <Button disabled={!isValid} onPress={() => void navigate(pathOf(number))}>
        {t('Watch')}
      </Button>
    </div>
  );
}
