import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { ACTIONS } from '../input/actions.ts';
import { openLayer } from '../input/dispatch.ts';
import { LayerContext } from '../input/hooks.ts';
import { t } from '../language/words.ts';
import { Button } from './button.tsx';

export interface DialogProps {
  readonly title: string;
  readonly className?: string;
  /** Shown above the title. */
  readonly picture?: ReactNode;
  readonly children: ReactNode;
  readonly onClose: () => void;
}

/** A modal dialog, open while it is mounted. Nothing beneath it hears any action. */
export function Dialog({ title, className = '', picture, children, onClose }: DialogProps) {
  const id = useId();
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    const primary = dialog?.querySelector<HTMLElement>('[data-primary]');
    (primary ?? dialog?.querySelector<HTMLElement>('.dialog-body'))?.focus();
    const closeLayer = openLayer(id);
    return () => {
      closeLayer();
      dialog?.close();
    };
  }, [id]);
  return (
    <dialog
      ref={element}
      className={`dialog ${className}`}
      aria-labelledby={id}
      onCancel={(event) => {
        // A file input within sends `cancel` as well.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      onClick={(event) => event.target === event.currentTarget && onClose()}
    >
      <LayerContext value={id}>
        {picture}
        <div className="dialog-head">
          <h2 id={id}>{title}</h2>
          <Button
            look="quiet"
            icon="close"
            label={t('Close')}
            action={ACTIONS.back}
            onPress={onClose}
          />
        </div>
        <div className="dialog-body" tabIndex={0}>
          {children}
        </div>
      </LayerContext>
    </dialog>
  );
}
