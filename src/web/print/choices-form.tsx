import type { ReactNode } from 'react';
import { CARD_SIZES, SIZE_NAMES, type Size } from '../../faces/sizes.ts';
import { PARTS, USUAL_BLEED, type Choices, type Part } from '../../printing/choices.ts';
import { Choice, OFF_ON } from '../../ui/controls/choice.tsx';
import { Select } from '../../ui/controls/select.tsx';
import { phrase, t } from '../../ui/language/words.ts';
import type { SizeName } from '../../tabletop/look.ts';

const PART_NAMES: Record<Part, string> = {
  cards: phrase('Cards and tiles'),
  tokens: phrase('Tokens'),
  boards: phrase('Boards'),
  rules: phrase('Rules'),
  scores: phrase('Score sheet'),
};

const SIZE_TITLES: Record<SizeName, string> = {
  ...{ poker: phrase('Poker'), bridge: phrase('Bridge'), euro: phrase('Euro') },
  ...{ mini: phrase('Mini'), tarot: phrase('Tarot'), square: phrase('Square') },
};

export function Row({ label, children }: { readonly label: string; readonly children: ReactNode }) {
  return (
    <div className="row">
      <span>{label}</span>
      {children}
    </div>
  );
}

interface ChoicesFormProps {
  readonly choices: Choices;
  /** The size that the game's look gives its cards. */
  readonly ownSize: Size;
  readonly onChange: (choices: Choices) => void;
}

export function ChoicesForm({ choices, ownSize, onChange }: ChoicesFormProps) {
  const change = (changes: Partial<Choices>) => onChange({ ...choices, ...changes });
  const sizes = new Map<string, { size: Size; title: string }>([
    [ownSize.join(), { size: ownSize, title: t('As designed') }],
    ...SIZE_NAMES.map(
      (name) =>
        [CARD_SIZES[name].join(), { size: CARD_SIZES[name], title: t(SIZE_TITLES[name]) }] as const,
    ),
  ]);
  const onOff = (label: string, value: boolean, set: (isOn: boolean) => Partial<Choices>) => (
    <Row label={label}>
      <Choice
        label={label}
        value={value}
        choices={OFF_ON.map(([one, text]) => [one, t(text)] as const)}
        onChange={(isOn) => change(set(isOn))}
      />
    </Row>
  );
  const toggle = (part: Part) =>
    change({ parts: PARTS.filter((one) => choices.parts.includes(one) !== (one === part)) });
  return (
    <>
      <Row label={t('Paper')}>
        <Choice<Choices['paper']>
          label={t('Paper')}
          value={choices.paper}
          choices={[
            ['a4', t('A4')],
            ['letter', t('Letter')],
          ]}
          onChange={(paper) => change({ paper })}
        />
      </Row>
      <Row label={t('Card size')}>
        <Select
          label={t('Card size')}
          value={(choices.size ?? ownSize).join()}
          options={[...sizes].map(([value, { size, title }]) => ({
            value,
            text: t('{title}, {width} × {height} mm', { title, width: size[0], height: size[1] }),
          }))}
          onChange={(value) => change({ size: sizes.get(value)?.size })}
        />
      </Row>
      {onOff(t('Backs'), choices.backs, (backs) => ({ backs }))}
      {onOff(t('Bleed of {bleed} mm', { bleed: USUAL_BLEED }), choices.bleed > 0, (isOn) => ({
        bleed: isOn ? USUAL_BLEED : 0,
      }))}
      {onOff(t('Save ink'), choices.savesInk, (savesInk) => ({ savesInk }))}
      <div className="print-parts" role="group" aria-label={t('What to print')}>
        {PARTS.map((part) => (
          <label key={part}>
            <input
              type="checkbox"
              checked={choices.parts.includes(part)}
              onChange={() => toggle(part)}
            />
            {t(PART_NAMES[part])}
          </label>
        ))}
      </div>
    </>
  );
}
