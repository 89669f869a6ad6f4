import { Dialog } from '../../ui/index.ts';
import { rich } from '../../ui/language/rich.tsx';
import { listOf, t } from '../../ui/language/words.ts';
import { lineup } from '../lineup.ts';

const TYPEFACES: readonly (readonly [name: string, year: number, owner?: string])[] = [
  ['Alegreya', 2011],
  ['Alegreya Sans', 2013],
  ['Baloo 2', 2019],
  ['Bricolage Grotesque', 2022],
  ['Chakra Petch', 2018],
  ['Dela Gothic One', 2020, 'The Dela Gothic Project Authors'],
  ['Fredoka', 2016],
  ['Grenze Gotisch', 2020],
  ['IM Fell English', 2010, 'Igino Marini'],
  ['Lilita One', 2011, 'Juan Montoreano'],
  ['Nunito', 2014],
  ['Pixelify Sans', 2021],
  ['Righteous', 2011, 'Brian J. Bonislawsky, Astigmatic'],
  ['Space Mono', 2016],
];

const FONT_LICENCE = <a href="https://openfontlicense.org">SIL Open Font License 1.1</a>;

const UNDER_MIT = [
  'React',
  'React Router',
  'Zod',
  'i18next',
  'Papa Parse',
  'read-excel-file',
  'fflate',
  '@exodus/bytes',
  'Colyseus',
  'Marked',
  'PDFKit',
  'fontkit',
  'SVG-to-PDFKit',
];

function Libraries({ more }: { readonly more: readonly string[] }) {
  const lists = [
    `${listOf([...UNDER_MIT, ...more])} (MIT)`,
    `${listOf(['idb', 'Observable Plot', 'D3'])} (ISC)`,
    'Comlink (Apache 2.0)',
  ];
  return <p>{lists.join('; ')}.</p>;
}

export function Credits({ onClose }: { readonly onClose: () => void }) {
  if (lineup.games?.every((game) => typeof game !== 'string'))
    return <ShellCredits onClose={onClose} />;
  return (
    <Dialog title={t('Credits')} onClose={onClose}>
      <div className="prose">
        <p>
          {t(
            'Playbench is free software under the MIT licence. Its games are independent implementations of designs that their authors described in public. The code, text, pictures, icons and sounds were made for it.',
          )}
        </p>
        <h3>{t('Typefaces')}</h3>
        <p>{rich('Under the {licence}:', { licence: FONT_LICENCE })}</p>
        <ul>
          {TYPEFACES.map(([name, year, owner = `The ${name} Project Authors`]) => (
            <li key={name}>{`${name}, © ${year} ${owner}`}</li>
          ))}
        </ul>
        {TYPEFACES.filter(([name]) => /^(Alegreya|Bricolage)/.test(name)).map(([name, year]) => (
          <p key={name}>
            {rich('{typeface}, is under the {licence}.', {
              typeface: `${name}, © ${year} The ${name} Project Authors`,
              licence: FONT_LICENCE,
            })}
          </p>
        ))}
        <h3>{t('Libraries')}</h3>
        <Libraries more={['three.js', 'PixiJS', 'jsep', 'Workbox']} />
      </div>
    </Dialog>
  );
}

/** For a site that shows only authors' games. */
function ShellCredits({ onClose }: { readonly onClose: () => void }) {
  return (
    <Dialog title={t('Credits')} onClose={onClose}>
      <div className="prose">
        <p>{t('Made with Playbench, which is free software under the MIT licence.')}</p>
        <p>
          {rich('{typeface}, is under the {licence}.', {
            typeface: 'Bricolage Grotesque, © 2022 The Bricolage Grotesque Project Authors',
            licence: FONT_LICENCE,
          })}
        </p>
        <Libraries more={[]} />
      </div>
    </Dialog>
  );
}
