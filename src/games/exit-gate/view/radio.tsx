import { useState } from 'react';
import { Button } from '../../../ui/index.ts';
import { notation, say, type Call } from '../rules/move.ts';
import { CALLS } from './actions.ts';
import { Portrait } from './art/figure.tsx';
import { crewNames, type ShiftProps } from './crew.ts';
import { PhraseBook } from './phrase-book.tsx';
import { callText } from './wording.ts';

const LINES_SHOWN = 40;

export function Radio(props: ShiftProps) {
  const { frame, players, play } = props;
  const names = crewNames(props);
  const [choosing, setChoosing] = useState(false);
  const gateStart = frame.outcome
    ? 0
    : frame.history.findLastIndex(({ text }) => text === 'leave') + 1;
  const lines = frame.history
    .slice(gateStart)
    .flatMap(({ seat, text }, index) => {
      const move = notation.parse(text);
      return move.type === 'say' ? [{ index, seat, call: move.call }] : [];
    })
    .slice(-LINES_SHOWN)
    .reverse();
  const callOut = (call: Call) => {
    play(say(call));
    setChoosing(false);
  };

  return (
    <section className="eg-radio" aria-label="Radio">
      <header>
        <h2>Radio</h2>
        <Button
          action={CALLS}
          disabled={frame.moves.length === 0}
          onPress={() => setChoosing(true)}
        >
          Call out
        </Button>
      </header>
      <ol tabIndex={0} aria-label="Call-outs, latest first">
        {lines.map(({ index, seat, call }) => (
          <li key={index} data-suit={seat}>
            <Portrait suit={seat} bot={players[seat].bot} />
            <b>{names[seat]}</b> {callText(call)}
          </li>
        ))}
        {lines.length === 0 && <li className="muted">Nobody has said a word.</li>}
      </ol>
      {choosing && <PhraseBook onCall={callOut} onClose={() => setChoosing(false)} />}
    </section>
  );
}
