import type { Power } from '../rules/table.ts';
import { CardArt } from './art/card-art.tsx';

interface CardFaceProps {
  readonly power: Omit<Power, 'code'>;
  /** How many uses are left. */
  readonly uses: number;
}

export function CardFace({ power, uses }: CardFaceProps) {
  return (
    <>
      <span className="card-name">{power.name}</span>
      <CardArt power={power} />
      <span className="card-uses" role="img" aria-label={`${uses} of ${power.uses} uses left`}>
        {Array.from({ length: power.uses }, (_, use) => (
          <i key={use} data-left={use < uses} />
        ))}
      </span>
      <span className="card-text">{power.text}</span>
    </>
  );
}
