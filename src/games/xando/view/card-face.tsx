import type { Power } from '../rules/table.ts';
import { CardArt } from './art/card-art.tsx';

interface CardFaceProps {
  readonly power: Omit<Power, 'code'>;
  /** How many uses are left. */
  readonly uses: number;
  /** Whether playing it now would spend none of them. */
  readonly free?: boolean;
}

export function CardFace({ power, uses, free }: CardFaceProps) {
  const left = `${uses} of ${power.uses} uses left${free ? ', and free to play' : ''}`;
  return (
    <>
      <span className="card-name">{power.name}</span>
      <CardArt power={power} />
      <span className="card-uses" role="img" aria-label={left}>
        {Array.from({ length: power.uses }, (_, use) => (
          <i key={use} data-left={use < uses} />
        ))}
        {free && <b>Free</b>}
      </span>
      <span className="card-text">{power.text}</span>
    </>
  );
}
