// What built-in games add to the server. Only the CLI imports this.
const HOOKS = {
  tokou: () => import('../games/tokou/node/index.ts'),
};

/** The extensions of these games, set up from environment variables, by game id. */
export async function loadExtensions(
  games: readonly string[],
  environment: Readonly<Record<string, string | undefined>>,
) {
  const hosted = Object.entries(HOOKS).filter(([id]) => games.includes(id));
  const loaded = hosted.map(
    async ([id, load]) => [id, (await load()).extensionFrom(environment)] as const,
  );
  return Object.fromEntries(await Promise.all(loaded));
}
