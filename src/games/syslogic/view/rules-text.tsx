import { RULES } from '../content/words.ts';
import { MODULE_TYPES, MODULES } from '../rules/tiles.ts';
import { Block } from './art/glyph.tsx';
import { About } from './bench/panel.tsx';
import { useWording } from './language.ts';

export function RulesText() {
  const { say } = useWording();
  return (
    <div>
      <ol>
        {RULES.map((rule) => (
          <li key={rule.en}>{say(rule)}</li>
        ))}
      </ol>
      <div className="sl-glossary">
        {MODULE_TYPES.map((type) => (
          <div key={type}>
            <Block type={type} />
            <About name={MODULES[type].name} about={MODULES[type].about} />
          </div>
        ))}
      </div>
    </div>
  );
}
