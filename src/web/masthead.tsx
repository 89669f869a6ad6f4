import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { cards } from '../catalogue/arcade.ts';
import { Icon } from '../ui/controls/icon.tsx';
import { t } from '../ui/language/words.ts';

/** The way back to the front page. */
export function HomeLink() {
  return (
    <Link className="button" to="/">
      <Icon name="back" />
      <span className="button-text">{cards.length > 1 ? t('Arcade') : t('Home')}</span>
    </Link>
  );
}

interface PageProps {
  readonly title: string;
  readonly theme?: string;
  readonly children: ReactNode;
}

/** A page with a heading and the way back. */
export function TitledPage({ title, theme = '', children }: PageProps) {
  return (
    <div className={`themed ${theme}`}>
      <title>{`${title} · Playbench`}</title>
      <div className="page">
        <header className="masthead">
          <h1>{title}</h1>
          <HomeLink />
        </header>
        <main>{children}</main>
      </div>
    </div>
  );
}
