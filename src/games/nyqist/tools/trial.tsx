import { useState } from 'react';
import { resolveOptions } from '../../../engine/index.ts';
import { Button, useArcade, type Draft, type PageProps } from '../../../ui/index.ts';
import { CHAPTERS, expectedParty } from '../rules/campaign.ts';
import { MOST_ENEMIES } from '../rules/encounter.ts';
import { nyqist, skirmish } from '../rules/game.ts';
import type { Sheet } from '../rules/sheet.ts';
import { useHouseRules } from './house-rules.ts';
import { ChapterPick, Pick } from './pick.tsx';
import { figureOf, MEASURES, useStudy } from './use-study.ts';

const GAMES = 100;
const COUNTS = Array.from({ length: MOST_ENEMIES }, (_, index) => index + 1);

/** Sets an enemy against a party: for a person to fight, or for bots. */
export function Trial({ draft, openPool }: PageProps & { readonly draft: Draft<Sheet> }) {
  const sheet = draft.value;
  const { query } = useArcade();
  const houseRules = useHouseRules();
  const [picked, setPicked] = useState(
    [...CHAPTERS.keys()].find((one) => String(one) === query.party),
  );
  const [count, setCount] = useState(COUNTS.find((one) => String(one) === query.count) ?? 1);
  const [tried, setTried] = useState('');
  const { cells, percent, run, stop } = useStudy(openPool);
  const chapter = picked ?? Math.min(sheet.level, CHAPTERS.length) - 1;
  const changes = {
    ...houseRules,
    level: skirmish(sheet, count),
    party: expectedParty(chapter),
  };
  const simulate = () => {
    setTried(JSON.stringify(changes));
    const options = resolveOptions(nyqist, { ...changes, mode: 'wait' });
    void run({ games: GAMES, bots: ['easy'], options }, [
      { key: 'bots.0.attacksOnly', values: [true, false] },
    ]);
  };
  return (
    <section className="ny-window ny-form" aria-label="Trial">
      <div className="abreast">
        <ChapterPick label="The party from" value={chapter} onChange={setPicked} />
        <Pick label="How many enemies" value={count} values={COUNTS} onChange={setCount} />
      </div>
      <div className="buttons">
        <Button
          look="primary"
          icon="play"
          onPress={() =>
            draft.playtest({ changes }, { count: String(count), party: String(picked ?? '') })
          }
        >
          Fight it
        </Button>
        <Button icon="flask" onPress={percent === undefined ? simulate : stop}>
          {percent === undefined ? 'Simulate' : `Stop, at ${percent}%`}
        </Button>
      </div>
      {cells.length > 0 && (
        <table className="ny-table">
          <caption>
            Bot playtests, with 95% bounds.{' '}
            {tried !== JSON.stringify(changes) && <b>The enemy or party has changed since.</b>}
          </caption>
          <thead>
            <tr>
              <td />
              {cells.map(({ result }, index) => (
                <th key={index}>
                  {index === 0 ? 'Only Attack' : 'With skills'}{' '}
                  <small>{result.games} battles</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {Object.entries(MEASURES).map(([label, key]) => (
              <tr key={key}>
                <th scope="row">{label}</th>
                {cells.map(({ result }, index) => {
                  const [mean, bounds] = figureOf(key, result.metrics[key]);
                  return (
                    <td key={index}>
                      {mean} <small>{bounds}</small>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
