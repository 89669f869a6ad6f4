import { createRoot } from 'react-dom/client';
import type { ReactNode } from 'react';
import { Button } from '../../ui/index.ts';
import { rich } from '../../ui/language/rich.tsx';
import { t } from '../../ui/language/words.ts';
import './status.css';

const NEWS_MS = 4000;

type Panel = ReturnType<typeof mount>;

let status: Panel | undefined;
let findings: Panel | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Says what came of an edit, over any page or dialog. News fades, and a problem stays. */
export function showStatus(kind: 'news' | 'problem', text: string): void {
  status ??= mount();
  status.show(kind, <p>{text}</p>);
  clearTimeout(timer);
  if (kind === 'news') timer = setTimeout(status.hide, NEWS_MS);
}

/** Shows what the quick check found in the rules, folded so that the game stays in sight. */
export function showFindings(lines: readonly string[]): void {
  if (lines.length === 0) return findings?.hide();
  findings ??= mount();
  findings.show(
    'findings',
    <details>
      <summary>{t('Check found {count} problems in the rules', { count: lines.length })}</summary>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <p>
        {rich('{command} gives the seed and moves of each.', {
          command: <code>playbench check</code>,
        })}
      </p>
    </details>,
  );
}

function mount() {
  const element = Object.assign(document.createElement('div'), {
    className: 'edit-status',
    popover: 'manual',
    role: 'status',
  });
  document.body.append(element);
  const root = createRoot(element);
  const hide = () => void element.togglePopover(false);
  const show = (kind: 'news' | 'problem' | 'findings', content: ReactNode) => {
    element.dataset.kind = kind;
    root.render(
      <>
        {content}
        {kind !== 'news' && (
          <Button look="quiet" icon="close" label={t('Dismiss')} onPress={hide} />
        )}
      </>,
    );
    element.togglePopover(true);
  };
  return { show, hide };
}
