import { useState } from 'react';
import {
  Button,
  Choice,
  download,
  FileButton,
  notifyError,
  readText,
  Slider,
  TextField,
  Unreadable,
  useArcade,
  useListing,
  type Listing,
} from '../../../ui/index.ts';
import references from '../content/references.json' with { type: 'json' };
import {
  formatBench,
  parseBench,
  readingOf,
  type Bench,
  type FormulaKind,
} from '../rules/formula-file.ts';
import { faultOf, FUNCTION_NAMES, VARIABLES, type Variable } from '../rules/formula.ts';
import { STANDARD_FORMULAS } from '../rules/options.ts';
import { ONLY } from '../view/campaign.ts';
import { capital } from '../view/wording.ts';
import { Curves } from './curves.tsx';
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

export default function BenchPage() {
  const [listing] = useListing(benches);
  return listing && <Workbench listing={listing} />;
}

function Workbench({ listing }: { readonly listing: Listing<Bench> }) {
  const { start } = useArcade();
  const [bench, setBench] = useState<Bench>(
    listing.records.at(0)?.value ?? { formulas: STANDARD_FORMULAS, pins: [] },
  );
  const [typed, setTyped] = useState(bench.formulas);
  const [kind, setKind] = useState<FormulaKind>('damage');
  const [axis, setAxis] = useState<Variable>('attack');
  const [inputs, setInputs] = useState(USUAL_INPUTS);
  const [hidden, setHidden] = useState<readonly string[]>([]);
  const [problem, setProblem] = useState('');

  const keep = (changed: Bench) => {
    setBench(changed);
    setProblem('');
    benches.put(ONLY, changed).catch(notifyError);
  };
  const adopt = (changed: Bench) => {
    setTyped(changed.formulas);
    keep(changed);
  };
  const edit = (which: FormulaKind, text: string) => {
    setTyped({ ...typed, [which]: text });
    if (!faultOf(text)) keep({ ...bench, formulas: { ...bench.formulas, [which]: text } });
  };
  const show = (which: FormulaKind) => {
    if (which !== kind) setAxis(which === 'damage' ? 'attack' : 'evasion');
    setKind(which);
  };
  const open = (file: File) =>
    void readText(file)
      .then((text) => adopt(parseBench(text, file.name)))
      .catch((error: Error) => setProblem(error.message));
  const fight = async () => start(await trialOf(bench.formulas));
  const others = references
    .filter((one) => one.kind === kind)
    .map((one, index) => ({ ...one, colour: COLOURS[index] }));
  const curves = [
    { name: 'Yours', formula: bench.formulas[kind], colour: OWN_COLOUR },
    ...others.filter(({ name }) => !hidden.includes(name)),
  ];
  const moved = bench.pins.filter((pin) => valueAt(bench, pin) !== pin.expected).length;
  return (
    <div className="ny-page">
      <section className="ny-window ny-form" aria-label="Formulas">
        {KINDS.map(([which]) => (
          <FormulaField
            key={which}
            kind={which}
            text={typed[which]}
            onFocus={() => show(which)}
            onChange={(text) => edit(which, text)}
          />
        ))}
        <p className="muted">
          Battles from the tools run these, and the campaign keeps the standard ones. Use{' '}
          {VARIABLES.join(', ')}; + - * / %, comparisons and ? : ; and {FUNCTION_NAMES.join(', ')}.
          Dividing by zero gives 0.
        </p>
        <div className="ny-toolbar">
          <Button look="primary" icon="play" onPress={() => void fight().catch(notifyError)}>
            Fight with these
          </Button>
          <Button icon="again" onPress={() => adopt({ ...bench, formulas: STANDARD_FORMULAS })}>
            Standard formulas
          </Button>
          <FileButton onFile={open}>Import</FileButton>
          <Button
            icon="download"
            onPress={() => download('nyqist-formulas.json', formatBench(bench))}
          >
            Export
          </Button>
          <p className="problem" role="alert">
            {problem}{' '}
            {moved > 0 && `${moved} pinned ${moved === 1 ? 'value has' : 'values have'} moved.`}
          </p>
          <Unreadable problems={listing.problems} />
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
    </div>
  );
}

interface FormulaFieldProps {
  readonly kind: FormulaKind;
  readonly text: string;
  readonly onFocus: () => void;
  readonly onChange: (text: string) => void;
}

function FormulaField({ kind, text, onFocus, onChange }: FormulaFieldProps) {
  const fault = faultOf(text);
  const at = (fault?.column ?? 1) - 1;
  return (
    <div className="ny-formula">
      <TextField
        label={`${capital(kind)} formula`}
        value={text}
        spellCheck={false}
        aria-invalid={fault !== undefined}
        {...{ onFocus, onChange }}
      />
      {fault && (
        <p className="problem" role="alert">
          <code aria-hidden>
            {text.slice(0, at)}
            <mark>{text.charAt(at) || '\u00a0'}</mark>
            {text.slice(at + 1)}
          </code>
          At {fault.message}. The last good formula stays in use.
        </p>
      )}
    </div>
  );
}
