import { useState } from 'react';
import type { Game } from '../../engine/index.ts';
import { TextField } from '../../ui/controls/text-field.tsx';
import { Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { DeleteButton } from '../delete-button.tsx';
import { download, FileButton, fileStem, readText } from '../../ui/files.tsx';
import { useOutcome } from '../outcome-line.tsx';
import { Unreadable, useListing } from '../../ui/storage/use-listing.tsx';
import { formatPreset, keepPreset, makePreset, MAX_NAME, openPreset } from './presets.ts';
import { parsePreset, presets, type Preset, type Tuned } from './presets.ts';
import { changesText, ruleChanges } from './variables.ts';
import './preset-shelf.css';

interface PresetShelfProps {
  readonly game: Game;
  /** What saving would keep. */
  readonly current: Tuned;
  readonly onUse: (tuned: Tuned) => void;
}

/** A game's presets: the same ones in the tuning panel and in the Lab. */
export function PresetShelf({ game, current, onUse }: PresetShelfProps) {
  const [listing, reload] = useListing(presets);
  const [name, setName] = useState('');
  const { attempt, line } = useOutcome();
  const records = (listing?.records ?? [])
    .filter(({ value }) => value.game === game.id)
    .sort((a, b) => a.value.name.localeCompare(b.value.name));

  const save = async () => {
    const kept = await keepPreset(makePreset(game, name, current));
    setName('');
    await reload();
    return t('Saved as {kept}.', { kept });
  };
  const bringIn = async (file: File) => {
    const preset = parsePreset(await readText(file), file.name);
    openPreset(game, preset, file.name);
    const kept = await keepPreset(preset);
    await reload();
    return t('Imported {kept}.', { kept });
  };
  const apply = (preset: Preset) => {
    onUse(openPreset(game, preset, preset.name));
    return t('Loaded {name}.', { name: preset.name });
  };
  const remove = async (key: string) => {
    await presets.remove(key);
    await reload();
    return t('Deleted.');
  };

  return (
    <div className="preset-shelf">
      <TextField
        label={t('Preset name')}
        description={t('A preset keeps the rules and the bots as they are set now.')}
        maxLength={MAX_NAME}
        value={name}
        onChange={setName}
        onKeyDown={({ key }) => key === 'Enter' && attempt(save)}
      />
      <div className="buttons">
        <Button onPress={() => attempt(save)}>{t('Save preset')}</Button>
        <FileButton multiple onFile={(file) => attempt(() => bringIn(file))}>
          {t('Import preset')}
        </FileButton>
      </div>
      {line}
      <Unreadable problems={listing?.problems} />
      <ul aria-label={t('Presets')}>
        {records.map(({ key, value }) => (
          <li key={key}>
            <p>
              <b>{value.name}</b>
              <small>{summaryOf(game, value)}</small>
            </p>
            <Button
              label={t('Load {name}', { name: value.name })}
              onPress={() => attempt(() => apply(value))}
            >
              {t('Load')}
            </Button>
            <Button
              look="quiet"
              icon="download"
              label={t('Export {name}', { name: value.name })}
              onPress={() =>
                download(`${game.id}-${fileStem(value.name)}.json`, formatPreset(value))
              }
            />
            <DeleteButton subject={value.name} onDelete={() => attempt(() => remove(key))} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function summaryOf(game: Game, { options, bots }: Preset): string {
  const rules = changesText(ruleChanges(game, options)) || t('Standard rules');
  return [rules, ...bots.flatMap((bot) => bot?.name ?? [])].join(' · ');
}
