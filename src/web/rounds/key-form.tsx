import { useState } from 'react';
import { useRevalidator } from 'react-router';
import { TextField } from '../../ui/controls/text-field.tsx';
import { t } from '../../ui/language/words.ts';
import { TitledPage } from '../masthead.tsx';
import { keepKey } from './designer.ts';
import { useTask } from '../use-task.ts';
import './rounds.css';

export function KeyForm() {
  const [key, setKey] = useState('');
  const { revalidate } = useRevalidator();
  const { problem, run } = useTask();
  return (
    <TitledPage title={t('Playtest rounds')}>
      <form
        className="panel round-form key-form"
        onSubmit={(event) => {
          event.preventDefault();
          run(() => keepKey(key.trim()).then(revalidate));
        }}
      >
        <TextField
          label={t("The designer's key")}
          description={t('The server prints it when it starts. This browser remembers it.')}
          type="password"
          value={key}
          onChange={setKey}
        />
        <button className="button primary">{t('Open the rounds')}</button>
        {problem && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
      </form>
    </TitledPage>
  );
}
