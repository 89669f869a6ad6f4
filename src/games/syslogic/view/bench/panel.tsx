import { Button, Choice, Slider } from '../../../../ui/index.ts';
import type { Text } from '../../content/text.ts';
import { WORDS } from '../../content/words.ts';
import type { Edit } from '../../rules/grid/edit.ts';
import { cellOf, partAt, socketsOf, type Part } from '../../rules/grid/layout.ts';
import { faultAt, signalAt, type Machine } from '../../rules/machine.ts';
import { isOn } from '../../rules/signal.ts';
import { MODULES } from '../../rules/tiles.ts';
import { DISMANTLE, TURN } from '../actions.ts';
import { useWording } from '../language.ts';
import { signalOn } from './wires.tsx';

interface PanelProps {
  readonly machine: Machine;
  readonly cell: string | undefined;
  readonly edit: (edit: Edit) => void;
  readonly press: (at: string, button: string) => void;
  readonly lift: (at: string) => void;
}

const ARROWS = ['↑', '→', '↓', '←'];

function Reading({ signal }: { readonly signal: number }) {
  const { say, number } = useWording();
  return (
    <span className="sl-reading" data-on={isOn(signal)}>
      {number(signal)} · {say(isOn(signal) ? WORDS.on : WORDS.off)}
    </span>
  );
}

export function About({ name, about }: { readonly name: Text; readonly about: Text }) {
  const { say } = useWording();
  return (
    <p>
      <strong>{say(name)}</strong> {say(about)}
    </p>
  );
}

function Settings({ part, edit }: Pick<PanelProps, 'edit'> & { readonly part: Part }) {
  const { say, number } = useWording();
  return Object.entries(MODULES[part.type].settings ?? {}).map(([key, setting]) => {
    const [label, value] = [say(setting.name), part.settings[key]];
    const onChange = (chosen: number) => edit({ kind: 'set', at: part.at, key, value: chosen });
    const text =
      'choices' in setting ? say(setting.choices[value]) : `${number(value)} ${setting.unit ?? ''}`;
    const control =
      'choices' in setting ? (
        <Choice
          {...{ label, value, onChange }}
          choices={setting.choices.map((choice, index) => [index, say(choice)] as const)}
        />
      ) : (
        <Slider
          {...{ label, value, text, onChange }}
          min={setting.min}
          max={setting.max}
          step={setting.step}
        />
      );
    return (
      <div key={key} className="sl-setting">
        <span>{label}</span>
        {part.fixed ? `${text} (${say(WORDS.builtIn)})` : control}
      </div>
    );
  });
}

function PartPanel({ machine, part, edit, press, lift }: PanelProps & { readonly part: Part }) {
  const { say } = useWording();
  const { name, about, buttons = {} } = MODULES[part.type];
  const { at } = part;
  return (
    <>
      <About {...{ name, about }} />
      <Settings {...{ part, edit }} />
      <ul className="sl-ports">
        {socketsOf(part).map((socket) => {
          const fault = faultAt(machine, socket);
          const isWired = machine.layout.wires.some(({ from, to }) =>
            [from, to].includes(socket.name),
          );
          return (
            <li key={socket.id}>
              <Reading signal={signalAt(machine, socket)} />
              <span>
                <b>
                  {ARROWS[socket.side]} {say(socket.isOutput ? WORDS.output : WORDS.input)}
                </b>{' '}
                {say(socket.about)}
                {fault && <em>{say(WORDS[fault])}</em>}
              </span>
              {isWired && (
                <Button
                  look="quiet"
                  icon="close"
                  label={say(WORDS.cut)}
                  onPress={() => edit({ kind: 'cut', port: socket.name })}
                />
              )}
            </li>
          );
        })}
      </ul>
      {!part.fixed && (
        <div className="sl-row">
          <Button action={TURN} onPress={() => edit({ kind: 'turn', at })}>
            {say(WORDS.turn)}
          </Button>
          <Button onPress={() => lift(at)}>{say(WORDS.move)}</Button>
          <Button action={DISMANTLE} onPress={() => edit({ kind: 'take', at })}>
            {say(WORDS.take)}
          </Button>
          {Object.entries(buttons).map(([id, button]) => (
            <Button key={id} onPress={() => press(at, id)}>
              {say(button.name)}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

/** Explains whatever lies on the chosen cell. */
export function Panel(props: PanelProps) {
  const { machine, cell = '', edit } = props;
  const { say } = useWording();
  const { layout } = machine;
  const part = partAt(layout, cell);
  if (part?.locked) return <About name={WORDS.locked} about={WORDS.lockedAbout} />;
  if (part) return <PartPanel {...props} part={part} />;
  if (layout.obstacles.includes(cell))
    return <About name={WORDS.obstacle} about={WORDS.obstacleAbout} />;
  const wire = layout.wires.find(({ path }) => path.includes(cell));
  if (!wire) return <p className="sl-quiet">{say(WORDS.idle)}</p>;
  const [from, to] = [wire.from, wire.to]
    .flatMap((port) => partAt(layout, cellOf(port)) ?? [])
    .map(({ type }) => say(MODULES[type].name));
  return (
    <>
      <p>
        <strong>{say(WORDS.wire)}</strong> {say(WORDS.wireAbout, { from, to })}{' '}
        <Reading signal={signalOn(machine, wire)} />
      </p>
      <div className="sl-row">
        <Button action={DISMANTLE} onPress={() => edit({ kind: 'cut', port: wire.from })}>
          {say(WORDS.cut)}
        </Button>
      </div>
    </>
  );
}
