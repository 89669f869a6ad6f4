import { renderSVG } from 'uqr';
import { roundLink, type Round } from '../../engine/online/rounds.ts';
import { settingsText } from '../../lab/statistics/figures.ts';
import { download } from '../../ui/files.tsx';
import { Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { api } from '../online/arcade-server.ts';
import { CopyLink } from '../online/invite.tsx';

/** The testers' link and its QR code, with what each variant is. */
export function RoundLink({ round }: { readonly round: Round }) {
  const link = roundLink(api.base, round.id);
  const code = renderSVG(link, { ecc: 'M', border: 4 });
  return (
    <section className="panel round-link" aria-label={t('Link for testers')}>
      <img src={`data:image/svg+xml,${encodeURIComponent(code)}`} alt={t('QR code of the link')} />
      <div className="round-form">
        <CopyLink link={link} label={t('Link for testers')}>
          <Button
            icon="download"
            onPress={() => download(`${round.game}-playtest.svg`, code, 'image/svg+xml')}
          >
            {t('QR code')}
          </Button>
        </CopyLink>
        <ul className="round-variants">
          {round.variants.map(({ name, level, changes }) => (
            <li key={name}>
              <strong>{name}</strong>{' '}
              {settingsText({ ...(level && { level }), ...changes }) || t('The usual game')}
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
