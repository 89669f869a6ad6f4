import { Dialog, type Presentation, type Scene } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';

/** A real-time game has a move for every tick, which is more than a page should hold. */
const MOST_SHOWN = 500;

interface MoveListProps {
  readonly presentation: Presentation;
  readonly scene: Scene;
  readonly jump?: (position: number) => void;
  readonly onClose: () => void;
}

export function MoveList({ presentation, scene, jump, onClose }: MoveListProps) {
  const { history } = scene.frame;
  const first = Math.max(0, history.length - MOST_SHOWN);
  return (
    <Dialog title={t('Moves')} onClose={onClose}>
      {history.length === 0 && <p className="muted">{t('Nobody has moved yet.')}</p>}
      <ol className="move-list">
        {history.slice(first).map(({ seat, text }, index) => {
          const number = first + index + 1;
          const entry = (
            <>
              <small>{number}</small> <b>{t(presentation.seatName(seat, scene.options))}</b> {text}
            </>
          );
          const show = () => {
            jump?.(number);
            onClose();
          };
          return <li key={number}>{jump ? <button onClick={show}>{entry}</button> : entry}</li>;
        })}
      </ol>
    </Dialog>
  );
}
