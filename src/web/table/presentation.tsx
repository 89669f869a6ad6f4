// What a game on the tabletop kit gets when it has no view of its own.
import { contrast } from '../../faces/colour.ts';
import type { Theme } from '../../faces/faces.ts';

import { hostOf } from '../../tabletop/shown/host.ts';
import { definePresentation, notifyError, type Presentation } from '../../ui/index.ts';
import { listOf, t } from '../../ui/language/words.ts';
import type { Box } from '../guests/box.ts';
import { lineup } from '../lineup.ts';
import { Parts } from './parts.ts';
import { Poster } from './poster.tsx';
import { RulesPage } from './rules-page.tsx';
import { explain, Standings } from './standings.tsx';
import type { TableGame } from './table-game.ts';
import { TableView } from './table-view.tsx';
import { durationOf } from './use-show.ts';

export function tablePresentation(game: TableGame, box: Box): Presentation {
  let latest: { key: string; table: ReturnType<typeof build> } | undefined;
  function build(options: unknown) {
    const host = hostOf(game.rules(options, game.rulesVersion));
    if (!host) throw new Error(`With these options, ${game.title} needs a view of its own.`);
    return { host, parts: new Parts(host.manifest(), box.facesFor(options), box.layout) };
  }
  function tableFor(options: unknown) {
    const key = JSON.stringify(options);
    if (latest?.key !== key) latest = { key, table: build(options) };
    return latest;
  }
  const { Manual } = box;
  let usualParts: Parts | undefined;
  const usual = () => (usualParts ??= build(game.options.parse({})).parts);
  // Other options may declare other parts, so a stray name is no error.
  const strays = lineup.dev ? usual().strays() : [];
  if (strays.length > 0)
    notifyError(
      new Error(
        t("The look's layout names {names}, but the rules declare no such part.", {
          names: listOf(strays),
        }),
      ),
    );

  return definePresentation({
    game,
    theme: addTheme(game.id, box.theme),
    cover: { tagline: box.tagline, Poster: () => <Poster parts={usual()} /> },
    View(props) {
      const { key, table } = tableFor(props.options);
      return <TableView key={key} {...table} {...props} />;
    },
    Rules: ({ options }) => (
      <RulesPage parts={tableFor(options).table.parts}>
        {Manual && <Manual options={options} />}
      </RulesPage>
    ),
    Finale: (finish) => (
      <Standings {...finish} faces={tableFor(finish.options).table.parts.faces} />
    ),
    explain: (finish) => explain(finish, tableFor(finish.options).table.parts.manifest.target),
    duration: durationOf,
  });
}

/** Returns the classes. A sheet that is made by a script passes the content security policy. */
function addTheme(id: string, { table, onTable, accent, onAccent }: Theme): string {
  const isLight = contrast(table, '#000000') > contrast(table, '#ffffff');
  // Menus are dark whatever the cloth, so with a light one they keep the arcade's own accent.
  const own = isLight
    ? `--shade: ${onTable}; --cloth-wash: #ffffff70`
    : `--shade: ${table}; --accent: ${accent}; --on-accent: ${onAccent}`;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    `.cloth-${id} { --cloth: ${table}; --on-cloth: ${onTable}; --cloth-accent: ${accent}; ${own} }`,
  );
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  return `table-theme cloth-${id}`;
}
