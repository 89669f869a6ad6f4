import { useState } from 'react';
import { Button, Choice, Editor, notifyError, Slider, type Draft } from '../../../ui/index.ts';
import references from '../content/references.json' with { type: 'json' };
import { readingOf, type Bench, type FormulaKind } from '../rules/formula-file.ts';
import { FUNCTION_NAMES, VARIABLES, type Variable } from '../rules/formula.ts';
import { STANDARD_FORMULAS } from '../rules/options.ts';
import { Curves } from './curves.tsx';
import { FormulaField } from './formula-field.tsx';
import { Pick } from './pick.tsx';
import { benches, trialOf } from './house-rules.ts';
import { Pins, valueAt } from './pins.tsx';
import { USUAL_INPUTS, VARIABLE_RANGES } from './variables.ts';
import './tools.css';

const KINDS = [
  ['damage', 'Damage'],
  ['accuracy', 'Accuracy'],
] as const;
const OWN_COLOUR = '#ffd166';
const COLOURS = ['#ff9d94', '#6fe0f0', '#a6f77a', '#d6b0ff'];

const WORDS = { draft: 'Formula set', yours: 'Yours', openFile: 'Import', saveFile: 'Export' };

export default function BenchPage() {
  return (
    <div className="ny-page">
      <Editor workshop={benches} words={WORDS}>
        {(draft) => <Workbench draft={draft} />}
      </Editor>
    </div>
  );
}

function Workbench({ draft }: { readonly draft: Draft<Bench> }) {
  const { value: bench, change: keep } = draft;
  const [kind, setKind] = useState<FormulaKind>('damage');
  const [axis, setAxis] = useState<Variable>('attack');
  const [inputs, setInputs] = useState(USUAL_INPUTS);
  const [hidden, setHidden] = useState<readonly string[]>([]);

  const edit = (which: FormulaKind, text: string) =>
    keep({ ...bench, formulas: { ...bench.formulas, [which]: text } });
  const show = (which: FormulaKind) => {
    if (which !== kind) setAxis(which === 'damage' ? 'attack' : 'evasion');
    setKind(which);
  };
  const fight = async () => draft.playtest(await trialOf(bench.formulas));
  const others = references
    .filter((one) => one.kind === kind)
    .map((one, index) => ({ ...one, colour: COLOURS[index] }));
  const curves = [
    { name: 'Yours', formula: bench.formulas[kind], colour: OWN_COLOUR },
    ...others.filter(({ name }) => !hidden.includes(name)),
  ];
  const moved = bench.pins.filter((pin) => valueAt(bench, pin) !== pin.expected).length;
  return (
    <>
      <section className="ny-window ny-form" aria-label="Formulas">
        {KINDS.map(([which]) => (
          <FormulaField
            key={which}
            kind={which}
            value={bench.formulas[which]}
            onFocus={() => show(which)}
            onChange={(text) => edit(which, text)}
          />
        ))}
        <p className="muted">
          Enter saves a formula. Battles from the tools run the set that is open here, and the
          campaign keeps the standard ones. Use {VARIABLES.join(', ')}; + - * / %, comparisons and ?
          : ; and {FUNCTION_NAMES.join(', ')}. Dividing by zero gives 0.
        </p>
        <div className="ny-toolbar">
          <Button look="primary" icon="play" onPress={() => void fight().catch(notifyError)}>
            Fight with these
          </Button>
          <Button icon="again" onPress={() => keep({ ...bench, formulas: STANDARD_FORMULAS })}>
            Standard formulas
          </Button>
          <p className="problem" role="alert">
            {moved > 0 && `${moved} pinned ${moved === 1 ? 'value has' : 'values have'} moved.`}
          </p>
        </div>
      </section>
      <div className="ny-columns" data-wide>
        <section className="ny-window ny-form" aria-label="Plot">
          <div className="ny-spread">
            <Choice label="Formula" value={kind} choices={KINDS} onChange={show} />
            <Pick
              label="Against"
              value={axis}
              values={VARIABLES}
              nameOf={(name) => VARIABLE_RANGES[name].label}
              onChange={setAxis}
            />
          </div>
          <Curves {...{ kind, curves, axis, inputs }} pins={bench.pins} />
          {others.map(({ name, formula, note, source, url, colour }) => (
            <div key={name} className="ny-entry ny-pin">
              <p>
                <b style={{ color: colour }}>
                  {name}: {readingOf(kind, formula)(inputs)}
                </b>
                <small>
                  {note} Source:{' '}
                  <a href={url} target="_blank" rel="noreferrer">
                    {source}
                  </a>
                </small>
              </p>
              <Button
                label={`${hidden.includes(name) ? 'Show' : 'Hide'} ${name}`}
                onPress={() =>
                  setHidden(
                    hidden.includes(name)
                      ? hidden.filter((one) => one !== name)
                      : [...hidden, name],
                  )
                }
              >
                {hidden.includes(name) ? 'Show' : 'Hide'}
              </Button>
              <Button label={`Use ${name}`} onPress={() => edit(kind, formula)}>
                Use
              </Button>
            </div>
          ))}
        </section>
        <div className="ny-stack">
          <section className="ny-window ny-form ny-sliders" aria-label="Values">
            {VARIABLES.map((name) => (
              <Slider
                key={name}
                {...VARIABLE_RANGES[name]}
                value={inputs[name]}
                text={`${VARIABLE_RANGES[name].label} ${inputs[name]}`}
                onChange={(value) => setInputs({ ...inputs, [name]: value })}
              />
            ))}
          </section>
          <Pins {...{ bench, kind, inputs }} onChange={(pins) => keep({ ...bench, pins })} />
        </div>
      </div>
    </>
  );
}
