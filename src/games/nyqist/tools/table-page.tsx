import {
  Button,
  Choice,
  Editor,
  Select,
  useArcade,
  useDrafts,
  type Draft,
} from '../../../ui/index.ts';
import { BESTIARY, CHAPTERS, expectedParty } from '../rules/campaign.ts';
import { MOST_ENEMIES } from '../rules/encounter.ts';
import type { Sheet } from '../rules/sheet.ts';
import { behindScreen } from '../rules/view.ts';
import { LineUp } from '../view/camp/line-up.tsx';
import { STANDARD } from '../view/campaign.ts';
import { useHouseRules } from './house-rules.ts';
import { ownEnemies } from './bestiary.ts';
import { encounters, type Prepared } from './encounters.ts';
import { ChapterPick } from './pick.tsx';
import './tools.css';

const PLAYERS = [
  [1, 'One player'],
  [2, 'Two'],
  [3, 'Three'],
] as const;
const ARMOURIES = [
  [false, 'Loot so far'],
  [true, 'All twelve weapons'],
] as const;

/** Where a game master prepares an encounter, before inviting the players. */
export default function TablePage() {
  return (
    <div className="ny-page">
      <Editor workshop={encounters} words={{ draft: 'Prepared encounter', yours: 'Yours' }}>
        {(draft) => <Preparation draft={draft} />}
      </Editor>
    </div>
  );
}

function Preparation({ draft }: { readonly draft: Draft<Prepared> }) {
  const { host } = useArcade();
  const houseRules = useHouseRules();
  const own = useDrafts(ownEnemies) ?? [];
  const { chapter, chosen, players, unlocked } = draft.value;
  const change = (changes: Partial<Prepared>) => draft.change({ ...draft.value, ...changes });
  const setChosen = (enemies: Sheet[]) => change({ chosen: enemies });
  const { encounter } = CHAPTERS[chapter];
  const sheets = chosen ?? encounter.enemies;
  const known = [
    ...own.map(({ value: sheet }) => ({ sheet, group: 'Yours' })),
    ...Object.values(BESTIARY).map((sheet) => ({ sheet, group: 'The campaign’s' })),
  ];
  const { enemies, screen } = behindScreen(sheets);
  const party = expectedParty(chapter);
  const changes = {
    mode: 'table',
    players,
    screen,
    level: {
      ...encounter,
      lesson: '',
      enemies,
      ...(chosen && { id: 'table', title: 'The master’s encounter' }),
    },
    party: unlocked ? { ...party, armoury: Object.keys(STANDARD.weapons) } : party,
    formulas: houseRules?.formulas ?? STANDARD.formulas,
  };
  return (
    <>
      <div className="ny-model">
        <LineUp encounter={{ ...encounter, enemies: [...sheets] }} />
      </div>
      <div className="ny-columns">
        <section className="ny-window ny-form" aria-label="Encounter">
          <h2>The encounter</h2>
          <ChapterPick
            label="Start from"
            value={chapter}
            onChange={(index) => change({ chapter: index, chosen: undefined })}
          />
          <div className="buttons">
            {sheets.map(({ name }, index) => (
              <Button
                key={index}
                icon="close"
                label={`Remove ${name}`}
                disabled={sheets.length === 1}
                onPress={() => setChosen(sheets.toSpliced(index, 1))}
              >
                {name}
              </Button>
            ))}
          </div>
          {sheets.length < MOST_ENEMIES && (
            <Select
              label="Add an enemy"
              value=""
              options={[
                { value: '', text: 'Add an enemy…' },
                ...known.map(({ sheet, group }, index) => ({
                  value: String(index),
                  text: sheet.name,
                  group,
                })),
              ]}
              onChange={(index) => setChosen([...sheets, known[Number(index)].sheet])}
            />
          )}
        </section>
        <section className="ny-window ny-form" aria-label="Players">
          <h2>The table</h2>
          <p>
            Players pick equipment and give their heroes’ orders. You advance the timers, speak for
            the enemies, make rulings and rewind. The enemies’ stats and behaviour stay behind your
            screen.
          </p>
          <div className="buttons">
            <Choice<number>
              label="Players"
              value={players}
              choices={PLAYERS}
              onChange={(count) => change({ players: count })}
            />
            <Choice
              label="Armoury"
              value={unlocked}
              choices={ARMOURIES}
              onChange={(all) => change({ unlocked: all })}
            />
          </div>
          <div className="buttons">
            <Button look="primary" icon="link" onPress={() => host({ changes })}>
              Host it online
            </Button>
            <Button onPress={() => draft.playtest({ changes })}>Rehearse with bot players</Button>
          </div>
        </section>
      </div>
    </>
  );
}
