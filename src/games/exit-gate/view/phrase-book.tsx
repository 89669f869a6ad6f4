import { Button, Dialog } from '../../../ui/index.ts';
import { DIRECTIONS, FOUR } from '../rules/compass.ts';
import { STATIONS, type Call } from '../rules/move.ts';
import { RoverIcon } from './art/rover.tsx';
import { Arrow, CornerIcon, PieceIcon } from './art/symbols.tsx';
import { callText } from './wording.ts';

/** The call-outs that anyone can make from anywhere. A station offers the rest. */
const PAGES: Readonly<Record<string, readonly Call[]>> = {
  'Name a piece': FOUR.map((piece) => ({ kind: 'piece', piece })),
  'Give the way': [1, 2, 3].flatMap((cells) =>
    DIRECTIONS.map((direction): Call => ({ kind: 'go', direction, cells })),
  ),
  'Give a corner': FOUR.flatMap((piece) =>
    FOUR.map((corner): Call => ({ kind: 'goal', piece, corner })),
  ),
  'Ask the team': [
    ...STATIONS.map((station): Call => ({ kind: 'need', station })),
    { kind: 'where' },
    { kind: 'again' },
  ],
};

function faceOf(call: Call) {
  if (call.kind === 'piece') return <RoverIcon piece={call.piece} mood="awake" />;
  if (call.kind === 'go')
    return (
      <>
        <Arrow direction={call.direction} />
        {call.cells}
      </>
    );
  if (call.kind === 'goal')
    return (
      <>
        <PieceIcon piece={call.piece} />
        <CornerIcon corner={call.corner} />
      </>
    );
  return callText(call);
}

interface PhraseBookProps {
  readonly onCall: (call: Call) => void;
  readonly onClose: () => void;
}

/** The radio's keypad. */
export function PhraseBook({ onCall, onClose }: PhraseBookProps) {
  return (
    <Dialog title="Call out" className="wide eg-keypad" onClose={onClose}>
      {Object.entries(PAGES).map(([title, calls]) => (
        <section key={title} data-kind={calls[0].kind}>
          <h3>{title}</h3>
          {calls.map((call) => (
            <Button key={callText(call)} label={callText(call)} onPress={() => onCall(call)}>
              {faceOf(call)}
            </Button>
          ))}
        </section>
      ))}
    </Dialog>
  );
}
