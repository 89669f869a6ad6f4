import { ACTIONS, useAction } from '../../../ui/index.ts';
import { DIRECTIONS, type Direction } from '../rules/compass.ts';
import { Arrow } from './art/symbols.tsx';

interface PadProps {
  /** Put before each direction in its button's name. */
  readonly verb: string;
  readonly enabled: boolean;
  readonly onPress: (direction: Direction) => void;
  /** The key to show going down, and a number that changes with each press. */
  readonly struck?: { readonly direction: Direction; readonly step: number };
}

/** Four direction keys, which the arrows and the d-pad press too. */
export function Pad(props: PadProps) {
  return (
    <div className="eg-pad" role="group" aria-label="Direction pad">
      {DIRECTIONS.map((direction) => (
        <Key key={direction} {...props} direction={direction} />
      ))}
    </div>
  );
}

function Key({
  verb,
  enabled,
  onPress,
  struck,
  direction,
}: PadProps & { readonly direction: Direction }) {
  useAction(ACTIONS[direction], () => onPress(direction), enabled);
  return (
    <button
      type="button"
      className="eg-key"
      style={{ gridArea: direction }}
      aria-label={`${verb} ${direction}`}
      aria-disabled={!enabled}
      onClick={() => enabled && onPress(direction)}
    >
      <Arrow direction={direction} />
      {struck?.direction === direction && <span key={struck.step} className="eg-flash" />}
    </button>
  );
}
