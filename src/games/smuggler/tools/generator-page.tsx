import { useRef, useState } from 'react';
import { Button, Slider, TextField, useArcade } from '../../../ui/index.ts';
import { GLOSSARY, MECHANICS, type Mechanic } from '../rules/mechanics.ts';
import { plural } from '../rules/wording.ts';
import { Toggles } from './editor/controls.tsx';
import { Findings } from './findings.tsx';
import { LENGTHS, type Order } from './generate.ts';
import { linkTo } from './link.ts';
import { ShareButtons } from './share-buttons.tsx';
import { withNeeds } from './sketch.ts';
import { ToolTabs } from './tool-tabs.tsx';
import { useWorkshop } from './use-workshop.ts';

const FIRST_ORDER: Order = { mechanics: ['present', 'routeBeam', 'bigHold'], length: 7, seed: '1' };

export default function GeneratorPage() {
  const arcade = useArcade();
  const [form, setForm] = useState(FIRST_ORDER);
  const [order, setOrder] = useState(FIRST_ORDER);
  const { latest, working } = useWorkshop(order, async (workshop, asked) => {
    const generated = await workshop.generate(asked);
    return { ...generated, study: generated.level && (await workshop.study(generated.level)) };
  });
  const result = useRef<HTMLElement>(null);
  const added = withNeeds(form.mechanics).slice(form.mechanics.length);
  const submit = () => {
    // Asking for the same again means asking for another.
    const seed = form === order ? String((Number(form.seed) || 0) + 1) : form.seed;
    const next = { ...form, seed };
    setForm(next);
    setOrder(next);
    result.current?.scrollIntoView({ block: 'nearest' });
  };
  const { level, exact, study, sketches = 0 } = latest?.answer ?? {};
  return (
    <div className="smuggler-tool">
      <ToolTabs current="generator" />
      <div className="smuggler-bench">
        <section className="smuggler-form panel" aria-label="Order">
          <h2>Mechanics</h2>
          <Toggles<Mechanic>
            label="Mechanics"
            all={MECHANICS}
            chosen={form.mechanics}
            onChange={(mechanics) => setForm({ ...form, mechanics })}
          />
          {form.mechanics.map((one) => (
            <p key={one} className="muted">
              <strong>{GLOSSARY[one].title}.</strong> {GLOSSARY[one].text}
            </p>
          ))}
          {added.length > 0 && (
            <p className="muted">
              These need, and will get: {added.map((one) => GLOSSARY[one].title).join(', ')}.
            </p>
          )}
          <h2>Length</h2>
          <Slider
            label="Length"
            {...LENGTHS}
            value={form.length}
            text={plural(form.length, 'flight')}
            onChange={(length) => setForm({ ...form, length })}
          />
          <TextField
            label="Seed"
            description="The same order and seed give the same level."
            value={form.seed}
            maxLength={40}
            onChange={(seed) => setForm({ ...form, seed })}
          />
          <Button look="primary" icon="again" onPress={submit}>
            {form === order ? 'Generate another' : 'Generate'}
          </Button>
        </section>
        <section
          ref={result}
          className="smuggler-findings panel"
          aria-label="Generated level"
          aria-busy={working}
        >
          {working && <p className="smuggler-working">Searching…</p>}
          {latest && !exact && (
            <p className="smuggler-warning" role="alert">
              None of {plural(sketches, 'sketch', 'sketches')} took{' '}
              {plural(latest.question.length, 'flight')} with every mechanic mattering.{' '}
              {level ? 'This is the nearest.' : 'Try fewer mechanics, or another seed.'}{' '}
              {latest.question.length % 2 === 0 && 'An even length needs a stopover.'}
            </p>
          )}
          {level && study && (
            <>
              <div className="buttons">
                <ShareButtons
                  level={level}
                  play={(request) =>
                    arcade.start({ ...request, origin: { kind: 'editor', page: 'generator' } })
                  }
                />
                <a className="button" href={linkTo(arcade, 'editor', level)}>
                  Edit
                </a>
              </div>
              <Findings key={JSON.stringify(level)} level={level} study={study} />
            </>
          )}
        </section>
      </div>
    </div>
  );
}
