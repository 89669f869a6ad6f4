import { useLoaderData, useNavigate, type LoaderFunctionArgs } from 'react-router';
import { cardOf, loadPresentation } from '../../catalogue/arcade.ts';
import { InputError } from '../../engine/errors.ts';
import { ACTIONS, useAction } from '../../ui/index.ts';
import { takesTyping } from '../../ui/input/dispatch.ts';
import { t } from '../../ui/language/words.ts';
import { GameFrame } from '../game-frame.tsx';
import { WorkerPool } from '../lab/worker-pool.ts';
import { HomeLink } from '../masthead.tsx';
import { PageLinks } from '../page-links.tsx';

/** One core is left to the page. */
const openPool = () => new WorkerPool(Math.max(1, navigator.hardwareConcurrency - 1));

export async function loader({ params: { game = '', page: name = '' } }: LoaderFunctionArgs) {
  const card = cardOf(game);
  const page = new Map(Object.entries(card.pages ?? {})).get(name);
  if (!page) throw new InputError(t('There is no page at this address.'));
  const [presentation, { default: Page }] = await Promise.all([
    loadPresentation(game),
    page.load(),
  ]);
  return { card, name, title: page.title, bare: page.bare, presentation, Page };
}

/** One of a game's own screens, under a masthead that leads to the others. */
export function Component() {
  const { card, name, title, bare, presentation, Page } =
    useLoaderData<Awaited<ReturnType<typeof loader>>>();
  const navigate = useNavigate();
  useAction(bare ? undefined : ACTIONS.back, () => {
    const focused = document.activeElement;
    // In a field, Esc means the field and not the page.
    if (focused instanceof HTMLElement && takesTyping(focused)) focused.blur();
    else void navigate('/');
  });
  return (
    <GameFrame presentation={presentation} className={`game-page-${name}`}>
      <title>{`${t(title)} · ${card.title} · Playbench`}</title>
      {bare ? (
        <main>
          <Page openPool={openPool} />
        </main>
      ) : (
        <div className="page">
          <header className="masthead">
            <h1>
              {card.title}: {t(title)}
            </h1>
            <nav className="buttons" aria-label={card.title}>
              <PageLinks card={card} except={name} />
              <HomeLink />
            </nav>
          </header>
          <main>
            <Page openPool={openPool} />
          </main>
        </div>
      )}
    </GameFrame>
  );
}
