import { Dialog } from '../../ui/index.ts';

export function Credits({ onClose }: { readonly onClose: () => void }) {
  return (
    <Dialog title="Credits" onClose={onClose}>
      <div className="prose">
        <p>
          Playbench is free software under the MIT licence. Its games are independent
          implementations of designs that their authors described in public. The code, text,
          pictures, icons and sounds were made for it.
        </p>
        <h3>Typefaces</h3>
        <ul>
          <li>Bricolage Grotesque, © 2022 The Bricolage Grotesque Project Authors</li>
          <li>Chakra Petch, © 2018 The Chakra Petch Project Authors</li>
          <li>Fredoka, © 2016 The Fredoka Project Authors</li>
          <li>Lilita One, © 2011 Juan Montoreano</li>
          <li>Righteous, © 2011 Brian J. Bonislawsky, Astigmatic</li>
          <li>Space Mono, © 2016 The Space Mono Project Authors</li>
        </ul>
        <p>
          All are used under the <a href="https://openfontlicense.org">SIL Open Font License 1.1</a>
          .
        </p>
        <h3>Libraries</h3>
        <p>
          React, React Router, Zod, Motion, Papa Parse, Colyseus and Workbox (MIT), idb, Observable
          Plot and D3 (ISC) and Comlink (Apache 2.0).
        </p>
      </div>
    </Dialog>
  );
}
