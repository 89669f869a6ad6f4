import { Dialog } from '../../ui/index.ts';
import { lineup } from '../lineup.ts';

const TYPEFACES: readonly (readonly [name: string, year: number, owner?: string])[] = [
  ['Alegreya', 2011],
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

export function Credits({ onClose }: { readonly onClose: () => void }) {
  if (lineup.games?.every((game) => typeof game !== 'string'))
    return <ShellCredits onClose={onClose} />;
  return (
    <Dialog title="Credits" onClose={onClose}>
      <div className="prose">
        <p>
          Playbench is free software under the MIT licence. Its games are independent
          implementations of designs that their authors described in public. The code, text,
          pictures, icons and sounds were made for it.
        </p>
        <h3>Typefaces</h3>
        <p>
          Under the <a href="https://openfontlicense.org">SIL Open Font License 1.1</a>:
        </p>
        <ul>
          {TYPEFACES.map(([name, year, owner = `The ${name} Project Authors`]) => (
            <li key={name}>{`${name}, © ${year} ${owner}`}</li>
          ))}
        </ul>
        <p>Permanent Marker, © 2010 Font Diner, is under the Apache License 2.0.</p>
        <h3>Libraries</h3>
        <p>
          React, React Router, Zod, Papa Parse, read-excel-file, fflate, @exodus/bytes, Colyseus,
          three.js, PixiJS, jsep and Workbox (MIT), idb, Observable Plot and D3 (ISC) and Comlink
          (Apache 2.0).
        </p>
      </div>
    </Dialog>
  );
}

/** For a site that shows only authors' games. */
function ShellCredits({ onClose }: { readonly onClose: () => void }) {
  return (
    <Dialog title="Credits" onClose={onClose}>
      <div className="prose">
        <p>Made with Playbench, which is free software under the MIT licence.</p>
        <p>
          Bricolage Grotesque, © 2022 The Bricolage Grotesque Project Authors, is under the{' '}
          <a href="https://openfontlicense.org">SIL Open Font License 1.1</a>.
        </p>
        <p>
          React, React Router, Zod, Papa Parse, read-excel-file, fflate, @exodus/bytes and Colyseus
          (MIT), idb, Observable Plot and D3 (ISC) and Comlink (Apache 2.0).
        </p>
      </div>
    </Dialog>
  );
}
