import { SEAT_LETTERS } from '../rules/describe.ts';
import { cellAt, NINE } from '../rules/grid.ts';
import type { Options } from '../rules/options.ts';
import { initialState } from '../rules/state.ts';
import { layTable } from '../rules/table.ts';
import { at, BOARD, boardCentre, cellCentre, SIDE, square } from './board/geometry.ts';
import { Mark } from './board/mark.tsx';
import { SmallBoard } from './board/small-board.tsx';
import { DeckCards } from './deck-picker.tsx';

const TOP_RIGHT = 2;

export function RulesText({ options }: { readonly options: Options }) {
  const classic = options.mode === 'classic';
  return (
    <>
      <div className="rules-lead">
        <div className="prose">
          <h3>Your mark sends them</h3>
          <p>
            Take turns to mark a cell. Its place on its small board picks the board where your
            opponent must play next: a top right cell sends them to the top right board.
          </p>
          <p>
            Three in a row wins a small board. A won or full board is closed, and whoever is sent to
            one may play anywhere. A drawn board counts for nobody.
          </p>
        </div>
        <SendingDiagram options={options} />
      </div>
      <h3>Winning</h3>
      <ul>
        <li>
          <b>KO:</b> win three boards in a row.
        </li>
        {!classic && (
          <li>
            <b>TKO:</b> take all {options.health} of your opponent’s health. Winning a board deals{' '}
            {options.boardDamage}.
          </li>
        )}
        <li>
          If every board closes first,{' '}
          {classic ? 'the match is a draw.' : 'more health wins, and equal health draws.'}
        </li>
      </ul>
      {!classic && <Powers options={options} />}
    </>
  );
}

function Powers({ options }: { readonly options: Options }) {
  return (
    <>
      <h3>Powers</h3>
      <p>
        A mark may carry one power: pick the card, then a gold cell. The gems on a card are its uses
        left. No power ever makes three in a row. On the board, a shield is a ward, a coin is a
        bounty and an anchor holds a player’s next turn; X’s sit high on a board and O’s low.
      </p>
      {options.freePower && (
        <p>X moves first, so the first power that O plays is free: it spends no gem.</p>
      )}
      {options.decks.map(
        (deck, seat) =>
          options.library[deck].powers.length > 0 && (
            <section key={seat} className="prose">
              <h3>
                {SEAT_LETTERS[seat]}: {options.library[deck].name}
              </h3>
              <DeckCards options={options} deck={deck} />
            </section>
          ),
      )}
    </>
  );
}

function SendingDiagram({ options }: { readonly options: Options }) {
  const state = initialState(layTable(options));
  const from = cellCentre(cellAt(4, TOP_RIGHT));
  const to = boardCentre(TOP_RIGHT);
  return (
    <svg viewBox={`-12 -12 ${SIDE + 24} ${SIDE + 24}`} aria-hidden>
      {NINE.map((board) => (
        <SmallBoard key={board} {...{ board, state }} events={[]} lit={board === 4} />
      ))}
      <Mark seat={0} centre={from} scale={1.2} className="ghost" />
      <g data-seat={1} transform={at(to)}>
        <rect className="destination" {...square(BOARD + 6, 23)} />
      </g>
      <path
        className="rules-arrow"
        d={`M${from.x + 70} ${from.y - 70}L${to.x} ${to.y}m-70 0h70v70`}
      />
    </svg>
  );
}
