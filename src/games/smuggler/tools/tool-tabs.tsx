import { useArcade } from '../../../ui/index.ts';
import './tools.css';

const TOOLS = { editor: 'Editor', generator: 'Generator', pacing: 'Pacing' };

export function ToolTabs({ current }: { readonly current: keyof typeof TOOLS }) {
  const { address } = useArcade();
  return (
    <nav className="smuggler-tabs" aria-label="Design tools">
      {Object.entries(TOOLS).map(([page, title]) => (
        <a key={page} href={address(page)} aria-current={page === current && 'page'}>
          {title}
        </a>
      ))}
    </nav>
  );
}
