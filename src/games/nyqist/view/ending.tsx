import { Button, useArcade, useCampaign, type Finish } from '../../../ui/index.ts';
import { HEROES, levelAt } from '../rules/armoury.ts';
import { chapterIndex, CHAPTERS } from '../rules/campaign.ts';
import type { Options } from '../rules/options.ts';
import type { View } from '../rules/view.ts';
import { Backdrop } from './art/backdrop.tsx';
import { HeroFigure } from './art/heroes.tsx';
import { WeaponIcon } from './art/weapons.tsx';
import { campaign } from './campaign.ts';

type Props = Finish<View, Options>;

export const endsCampaign = ({ options, outcome, view }: Props) =>
  outcome.reason === 'victory' &&
  !view.table &&
  chapterIndex(options.level.id) === CHAPTERS.length - 1;

export function Finale(props: Props) {
  const { outcome, view, options } = props;
  const won = outcome.reason === 'victory';
  return (
    <div className="ny-finale">
      <div className="ny-line-up" aria-hidden>
        <Backdrop place={endsCampaign(props) ? 'dawn' : options.level.backdrop} />
        {HEROES.map((id, hero) => (
          <div key={id} className="ny-actor">
            <HeroFigure
              hero={hero}
              pose={won ? 'cheer' : 'fallen'}
              held={view.loadouts[hero].map((held) => options.weapons[held])}
            />
          </div>
        ))}
      </div>
      {won && !view.table && <Spoils options={options} />}
    </div>
  );
}

function Spoils({ options }: { readonly options: Options }) {
  const { party, tuning, weapons, skills, heroes } = options;
  const stage = useCampaign(campaign)?.current;
  if (!stage) return null;
  const chapter = CHAPTERS[chapterIndex(stage.id)];
  const [before, after] = [0, chapter.experience].map((gain) =>
    levelAt(party.experience + gain, tuning.levelStep),
  );
  const isFirstWin = stage.wins === 1;
  const found = isFirstWin ? chapter.weapons.filter((id) => !party.armoury.includes(id)) : [];
  return (
    <ul className="ny-spoils" aria-label="Spoils">
      <li>+{chapter.experience} experience</li>
      {after > before && <li data-level>Level {after}!</li>}
      {after > before && (
        <li>
          {HEROES.map(
            (id) => `${heroes[id].name} +${(heroes[id].growth.health ?? 0) * (after - before)}`,
          ).join(', ')}{' '}
          health
        </li>
      )}
      {found.map((id) => (
        <li key={id}>
          <WeaponIcon shape={weapons[id].shape} /> {weapons[id].name}
        </li>
      ))}
      {isFirstWin && chapter.items.map((item) => <li key={item}>+1 {skills[item].name}</li>)}
    </ul>
  );
}

export function Sequel(props: Props) {
  const { address, origin } = useArcade();
  const journey = useCampaign(campaign);
  const won = props.outcome.reason === 'victory';
  const next = won ? journey?.following : journey?.current;
  if (!next) {
    // A tool's battle has the menu's way back to that tool.
    return origin?.page ? null : (
      <a className="button primary" data-primary href={address('campaign')}>
        To the campaign
      </a>
    );
  }
  return (
    <>
      <Button look="primary" icon="forward" onPress={() => journey?.play(next.id)}>
        {won ? `Next: ${next.title}` : 'Try again'}
      </Button>
      <a className="button" href={address('campaign')}>
        Change equipment
      </a>
    </>
  );
}
