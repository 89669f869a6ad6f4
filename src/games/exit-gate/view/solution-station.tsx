import { Prompt, useAction } from '../../../ui/index.ts';
import { FOUR } from '../rules/compass.ts';
import { say, type Call } from '../rules/move.ts';
import type { SolutionPanel } from '../rules/view.ts';
import { PIECE_ACTIONS } from './actions.ts';
import { Blueprint } from './art/blueprint.tsx';
import { RoverIcon } from './art/rover.tsx';
import { Bolt, PieceIcon } from './art/symbols.tsx';
import type { StationProps } from './crew.ts';
import { callText, cornerName } from './wording.ts';

type SolutionProps = StationProps<SolutionPanel>;

/** The plan of the yard, and beside it a sheet of all that there is to call out. */
export function SolutionStation(props: SolutionProps) {
  const {
    panel: { answer },
    view: { heard },
    spec,
    mayAct,
    play,
  } = props;
  const at = (container: number) => ({
    column: container % spec.width,
    row: Math.floor(container / spec.width),
  });
  const callOut = (call: Call) => mayAct && play(say(call));
  const mistaken = heard.avoid.filter((container) => !answer.hazards.includes(container));
  const containers = [...answer.hazards, ...mistaken];
  return (
    <div className="eg-screen">
      <div className="eg-solution">
        <Blueprint
          {...{ spec, answer }}
          onCorner={(corner) =>
            callOut({ kind: 'goal', piece: answer.goals.indexOf(corner), corner })
          }
          onHazard={(container) => callOut({ kind: 'avoid', ...at(container) })}
        />
        <div className="eg-sheet">
          <h3>Corners</h3>
          <div className="eg-goals">
            {FOUR.map((corner) => (
              <Goal key={corner} {...props} corner={corner} />
            ))}
          </div>
          {containers.length > 0 && <h3>Live: column, row</h3>}
          <div className="eg-hazards">
            {containers.map((container) => {
              const isLive = !mistaken.includes(container);
              const { column, row } = at(container);
              return (
                <CallButton
                  key={container}
                  {...props}
                  call={{ kind: isLive ? 'avoid' : 'clear', column, row }}
                  told={isLive && heard.avoid.includes(container)}
                >
                  {isLive && <Bolt />}
                  {`${column + 1},${row + 1}${isLive ? '' : ' is safe'}`}
                </CallButton>
              );
            })}
          </div>
          {answer.order && (
            <CallButton
              {...props}
              call={{ kind: 'order', pieces: answer.order }}
              told={answer.order.join() === heard.order?.join()}
            >
              In order
              {answer.order.map((piece) => (
                <PieceIcon key={piece} piece={piece} />
              ))}
            </CallButton>
          )}
        </div>
      </div>
    </div>
  );
}

function Goal(props: SolutionProps & { readonly corner: number }) {
  const { panel, view, corner, mayAct, play } = props;
  const piece = panel.answer.goals.indexOf(corner);
  const call: Call = { kind: 'goal', piece, corner };
  const told = view.heard.goals[piece] === corner;
  useAction(PIECE_ACTIONS[piece], () => play(say(call)), mayAct);
  return (
    <CallButton {...props} call={call} told={told}>
      <RoverIcon piece={piece} mood={told ? 'home' : 'awake'} />
      <small>
        {cornerName(corner)} <Prompt action={PIECE_ACTIONS[piece]} />
      </small>
    </CallButton>
  );
}

interface CallButtonProps extends Pick<SolutionProps, 'mayAct' | 'play'> {
  readonly call: Call;
  readonly told: boolean;
  readonly children: React.ReactNode;
}

function CallButton({ call, told, mayAct, play, children }: CallButtonProps) {
  return (
    <button
      type="button"
      className="eg-note"
      data-told={told}
      aria-label={`${callText(call)}${told ? ' (called)' : ''}`}
      aria-disabled={!mayAct}
      onClick={() => play(say(call))}
    >
      {children}
    </button>
  );
}
