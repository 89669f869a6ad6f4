import { download } from '../../ui/files.tsx';
import { Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { notifyError } from '../../ui/notices.tsx';

export interface Exports {
  /** The files' name, without its extension. */
  readonly stem: string;
  readonly csv?: () => void;
  readonly json: () => string;
}

interface ExportButtonsProps extends Exports {
  /** Fills an empty document, and gives its text. */
  readonly html: (page: Document) => string;
}

/** What was stored may be of rules that have changed since, which is told and not thrown. */
export const guarded = (action: () => void) => () => {
  try {
    action();
  } catch (error) {
    notifyError(error);
  }
};

export function ExportButtons({ stem, csv, json, html }: ExportButtonsProps) {
  const button = (text: string, label: string, save: () => void) => (
    <Button look="quiet" icon="download" label={label} onPress={guarded(save)}>
      {text}
    </Button>
  );
  const savePage = () =>
    download(`${stem}.html`, html(document.implementation.createHTMLDocument()), 'text/html');
  return (
    <div className="exports">
      {csv && button('CSV', t('Export CSV'), csv)}
      {button('JSON', t('Export JSON'), () => download(`${stem}.json`, json()))}
      {button(t('HTML report'), t('Export HTML report'), savePage)}
    </div>
  );
}
