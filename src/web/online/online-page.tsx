import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Icon } from '../../ui/controls/icon.tsx';
import './online.css';

interface PageProps {
  readonly title: string;
  readonly theme?: string;
  readonly children: ReactNode;
}

/** The heading and the way back, which the pages before a match share. */
export function OnlinePage({ title, theme = '', children }: PageProps) {
  return (
    <div className={`themed ${theme}`}>
      <title>{`${title} · Playbench`}</title>
      <div className="page">
        <header className="masthead">
          <h1>{title}</h1>
          <Link className="button" to="/">
            <Icon name="back" />
            <span className="button-text">Arcade</span>
          </Link>
        </header>
        <main>{children}</main>
      </div>
    </div>
  );
}
