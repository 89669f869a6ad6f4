import type { CSSProperties } from 'react';
import { Prompt, useAction } from '../../../ui/index.ts';
import { FOUR } from '../rules/compass.ts';
import { say, type Call } from '../rules/move.ts';
import type { SolutionPanel } from '../rules/view.ts';
import { PIECE_ACTIONS } from './actions.ts';
import { Bolt, PieceIcon } from './art/symbols.tsx';
import type { StationProps } from './crew.ts';
import { callText, cornerName } from './wording.ts';

type SolutionProps = StationProps<SolutionPanel>;

/** The plan: a bare grid of containers, with what each corner needs and what is live. */
export function SolutionStation(props: SolutionProps) {
  const {
    panel: { answer },
    view: { heard },
    spec: { width, height },
  } = props;
  const at = (container: number) => ({
    column: container % width,
    row: Math.floor(container / width),
  });
  const place = (container: number): CSSProperties => ({
    gridColumn: at(container).column + 1,
    gridRow: at(container).row + 1,
  });
  const grid = {
    gridTemplate: `repeat(${height}, 1fr) / repeat(${width}, 1fr)`,
    backgroundSize: `${100 / width}% ${100 / height}%`,
  };
  return (
    <div className="eg-screen eg-solution">
      <div className="eg-plan">
        {FOUR.map((corner) => (
          <Goal key={corner} {...props} corner={corner} />
        ))}
        <div className="eg-plan-grid" style={grid}>
          {answer.hazards.map((container) => (
            <CallButton
              key={container}
              {...props}
              className="eg-hazard"
              style={place(container)}
              call={{ kind: 'avoid', ...at(container) }}
              told={heard.avoid.includes(container)}
            >
              <Bolt />
              <small>{`${at(container).column + 1},${at(container).row + 1}`}</small>
            </CallButton>
          ))}
          {heard.avoid
            .filter((container) => !answer.hazards.includes(container))
            .map((container) => (
              <CallButton
                key={container}
                {...props}
                style={place(container)}
                call={{ kind: 'clear', ...at(container) }}
                told={false}
              >
                safe
              </CallButton>
            ))}
        </div>
      </div>
      {answer.order && (
        <CallButton
          {...props}
          className="eg-order"
          call={{ kind: 'order', pieces: answer.order }}
          told={answer.order.join() === heard.order?.join()}
        >
          Arrive in order
          {answer.order.map((piece) => (
            <PieceIcon key={piece} piece={piece} />
          ))}
        </CallButton>
      )}
    </div>
  );
}

function Goal(props: SolutionProps & { readonly corner: number }) {
  const { panel, view, corner, mayAct, play } = props;
  const piece = panel.answer.goals.indexOf(corner);
  const call: Call = { kind: 'goal', piece, corner };
  useAction(PIECE_ACTIONS[piece], () => play(say(call)), mayAct);
  return (
    <CallButton
      {...props}
      className={`eg-goal eg-corner-${corner}`}
      call={call}
      told={view.heard.goals[piece] === corner}
    >
      <PieceIcon piece={piece} />
      <small>
        {cornerName(corner)} <Prompt action={PIECE_ACTIONS[piece]} />
      </small>
    </CallButton>
  );
}

interface CallButtonProps extends Pick<SolutionProps, 'mayAct' | 'play'> {
  readonly call: Call;
  readonly told: boolean;
  readonly className?: string;
  readonly style?: CSSProperties;
  readonly children: React.ReactNode;
}

function CallButton({
  call,
  told,
  className = '',
  style,
  mayAct,
  play,
  children,
}: CallButtonProps) {
  return (
    <button
      type="button"
      className={`eg-note ${className}`}
      style={style}
      data-told={told}
      aria-label={`${callText(call)}${told ? ' (called)' : ''}`}
      aria-disabled={!mayAct}
      onClick={() => play(say(call))}
    >
      {children}
    </button>
  );
}
