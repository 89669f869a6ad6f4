const latest = new Map<string, string>();

/**
 * What the host has learned of an author's game, or nothing. Under `dev` and `serve` it arrives and
 * changes while the page is open, so it is asked for each time. Out of reach, the last one serves.
 */
export async function fetchStrategy(url: string | undefined): Promise<string | undefined> {
  if (url === undefined) return undefined;
  try {
    const response = await fetch(url, { cache: 'no-cache', signal: AbortSignal.timeout(5000) });
    if (response.ok) latest.set(url, await response.text());
  } catch (error) {
    console.warn('The learned strategy was not fetched:', error);
  }
  return latest.get(url) || undefined;
}
