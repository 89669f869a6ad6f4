import { TEXT_LIMITS } from '../../engine/online/requests.ts';
import { t } from '../../ui/language/words.ts';

interface NameFieldProps {
  readonly name: string;
  readonly onChange: (name: string) => void;
}

export function NameField({ name, onChange }: NameFieldProps) {
  return (
    <label className="online-field">
      <span className="row-name">{t('Your name')}</span>
      <input
        className="text-input"
        value={name}
        maxLength={TEXT_LIMITS.name}
        placeholder={t('What the others will see')}
        autoComplete="nickname"
        onChange={(event) => onChange(event.target.value)}
      />
    </label>
  );
}

export function nameOrDefault(name: string, seat: number): string {
  return name.trim() || t('Player {seat}', { seat: seat + 1 });
}
