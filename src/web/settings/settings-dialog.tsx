import { useState } from 'react';
import { MENU_SOUNDS, playSound, type Channel } from '../../ui/audio.ts';
import { Choice, OFF_ON } from '../../ui/controls/choice.tsx';
import { Row } from '../../ui/controls/field-control.tsx';
import { Slider } from '../../ui/controls/slider.tsx';
import { Dialog, LanguageChoice, useSettings, type Presentation } from '../../ui/index.ts';
import { choicesIn, phrase, t } from '../../ui/language/words.ts';
import { changeSettings } from '../../ui/settings.ts';
import { Backup } from './backup.tsx';
import { Remapping } from './remapping.tsx';

const TABS = [
  ['general', phrase('Sight and sound')],
  ['controls', phrase('Controls')],
  ['backup', phrase('Backup')],
] as const;

const MOTIONS = [
  ['system', phrase('As the system')],
  ['reduced', phrase('Reduced')],
  ['full', phrase('Full')],
] as const;

const TEXT_SIZES = [
  [100, phrase('Normal')],
  [115, phrase('Large')],
  [130, phrase('Largest')],
] as const;

interface SettingsDialogProps {
  /** The game in play, whose own controls are listed too. */
  readonly presentation?: Presentation;
  readonly onClose: () => void;
}

export function SettingsDialog({ presentation, onClose }: SettingsDialogProps) {
  const [tab, setTab] = useState<(typeof TABS)[number][0]>('general');
  return (
    <Dialog title={t('Settings')} className="settings" onClose={onClose}>
      <Choice label={t('Section')} value={tab} choices={choicesIn(TABS)} onChange={setTab} />
      {tab === 'general' && <General />}
      {tab === 'controls' && <Remapping own={presentation?.actions} />}
      {tab === 'backup' && <Backup />}
    </Dialog>
  );
}

function General() {
  const { motion, textSize, confirmTaps } = useSettings();
  return (
    <>
      <Volume channel="game" label={t('Game sounds')} />
      <Volume channel="music" label={t('Music')} />
      <Volume channel="menu" label={t('Menu sounds')} />
      <Row label={t('Language')}>
        <LanguageChoice />
      </Row>
      <Row label={t('Motion')}>
        <Choice
          label={t('Motion')}
          value={motion}
          choices={choicesIn(MOTIONS)}
          onChange={(chosen) => changeSettings({ motion: chosen })}
        />
      </Row>
      <Row label={t('Text size')}>
        <Choice
          label={t('Text size')}
          value={textSize}
          choices={choicesIn(TEXT_SIZES)}
          onChange={(chosen) => changeSettings({ textSize: chosen })}
        />
      </Row>
      <Row
        label={t('Tap twice to move')}
        description={t('On a touch screen, the first tap is a preview.')}
      >
        <Choice
          label={t('Tap twice to move')}
          value={confirmTaps}
          choices={choicesIn(OFF_ON)}
          onChange={(chosen) => changeSettings({ confirmTaps: chosen })}
        />
      </Row>
    </>
  );
}

function Volume({ channel, label }: { readonly channel: Channel; readonly label: string }) {
  const value = useSettings()[`${channel}Volume`];
  const change = (volume: number) => {
    changeSettings({ [`${channel}Volume`]: volume });
    playSound(MENU_SOUNDS.press, 0, channel);
  };
  return (
    <Row label={label}>
      <Slider
        {...{ label, value }}
        min={0}
        max={100}
        step={5}
        text={`${value}%`}
        onChange={change}
      />
    </Row>
  );
}
