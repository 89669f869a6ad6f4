import { useEffect, useEffectEvent, useState } from 'react';
import { Row } from '../../ui/controls/field-control.tsx';
import { ACTIONS, Button, useSettings, type Action } from '../../ui/index.ts';
import { bound, buttonName, keyName, rebind, type Press } from '../../ui/input/actions.ts';
import { capturePresses } from '../../ui/input/dispatch.ts';
import { t } from '../../ui/language/words.ts';
import { changeSettings } from '../../ui/settings.ts';

interface Wanted {
  readonly action: Action;
  readonly kind: 'key' | 'button';
}

export function Remapping({ own = [] }: { readonly own?: readonly Action[] }) {
  const { bindings } = useSettings();
  const [wanted, setWanted] = useState<Wanted>();
  const actions = [...Object.values(ACTIONS), ...own];
  const onPress = useEffectEvent((press: Press) => {
    const cancels = 'key' in press && press.key === 'Escape' && wanted?.action !== ACTIONS.back;
    if (wanted && wanted.kind in press && !cancels) {
      changeSettings({ bindings: rebind(bindings, actions, wanted.action, press) });
    }
    setWanted(undefined);
  });
  useEffect(() => wanted && capturePresses((press) => onPress(press)), [wanted]);

  const cell = (action: Action, kind: Wanted['kind'], names: string[]) => {
    const waiting = wanted?.action === action && wanted.kind === kind;
    const prompt = kind === 'key' ? t('Press a key') : t('Press a button');
    const text = waiting ? prompt : names.join(` ${t('or')} `) || t('None');
    const gaps = { action: t(action.label), text };
    return (
      <td>
        <Button
          label={
            kind === 'key' ? t('{action} key: {text}', gaps) : t('{action} button: {text}', gaps)
          }
          look={waiting ? 'primary' : 'plain'}
          onPress={() => setWanted(waiting ? undefined : { action, kind })}
        >
          {text}
        </Button>
      </td>
    );
  };

  return (
    <>
      <table className="remapping">
        <thead>
          <tr>
            <th scope="col">{t('Action')}</th>
            <th scope="col">{t('Keyboard')}</th>
            <th scope="col">{t('Gamepad')}</th>
          </tr>
        </thead>
        <tbody>
          {actions.map((action) => {
            const { keys, buttons } = bound(action, bindings);
            return (
              <tr key={action.id}>
                <th scope="row">{t(action.label)}</th>
                {cell(action, 'key', keys.map(keyName))}
                {cell(action, 'button', buttons.map(buttonName))}
              </tr>
            );
          })}
        </tbody>
      </table>
      <Row
        label={t('Defaults')}
        description={t("A game's own controls are listed while you play it.")}
      >
        <Button onPress={() => changeSettings({ bindings: {} })}>{t('Reset all controls')}</Button>
      </Row>
    </>
  );
}
