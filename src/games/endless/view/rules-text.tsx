import { sparesTile, type Options } from '../rules/options.ts';

export function RulesText({ options }: { readonly options: Options }) {
  const { mode, target, opener, catchUp, lastCall, assist, clock, lengths } = options;
  const spares = sparesTile(options);
  return (
    <>
      <p>
        Take turns to mark a tile. When{' '}
        {spares ? 'one tile is left, the board' : 'the board is full, it'} grows a ring, and every
        mark stays.{spares && ' The spare tile can still be marked.'}
      </p>
      {mode === 'score' ? (
        <p>
          Each three in a row that you claim is a point, and four in a row holds two.{' '}
          {target > 0 ? `The first to ${target} wins.` : 'Play for as long as you like.'}{' '}
          {opener === 'trailing' &&
            `Whoever is behind opens each new ring, with two marks if ${catchUp} or more behind.`}
        </p>
      ) : (
        <p>
          The first claimed line wins. It must be {lengths.join(', then ')} long as the board grows,
          by the board’s size when the line was completed.
        </p>
      )}
      <h3>Claiming</h3>
      {assist ? (
        <p>In this match, lines are claimed for you.</p>
      ) : (
        <ul>
          <li>Nothing is spotted for you. Drag across your line, or pick its two ends.</li>
          <li>A claim is free, on either turn. A line is open until you make your next mark.</li>
          <li>A longer run of your own marks takes every open line in it.</li>
          <li>After a false claim, you have no more until your next mark.</li>
          {lastCall && (
            <li>
              If you both have a winning line, the later claim waits, and whoever made theirs first
              has a last call: claim it to win. A mark or a false claim loses.
            </li>
          )}
        </ul>
      )}
      {clock && <p>You have a second for each mark. After that, a tile is picked for you.</p>}
      <h3>Looking around</h3>
      <p>
        The two buttons, the wheel and a pinch raise and lower the camera. Drag from anywhere but
        your own marks to move it. With a screen reader, the arrows read each tile, and T reads
        those around it.
      </p>
    </>
  );
}
