// What an arcade shows. Its page reads this from beside itself, on a server and a static host alike.
import { z } from 'zod';

export const LINEUP_FILE = 'lineup.json';
/** A stream of server-sent events, each of which holds the present `Edits`. */
export const EDITS_PATH = 'api/edits';
/** The global through which an author's view gets the page's own React and UI kit. */
export const LENT_MODULES = 'playbenchModules';

/** An author's game, bundled for the browser. Paths start at the arcade's page. */
export const guestSchema = z.object({
  id: z.string(),
  title: z.string(),
  seats: z.int(),
  online: z.boolean(),
  rules: z.string(),
  view: z.string().optional(),
  styles: z.array(z.string()),
  /** The module of its look, and its rules page in Markdown. */
  look: z.string().optional(),
  manual: z.string().optional(),
  /** The pictures and fonts that it names, by those names. */
  files: z.record(z.string(), z.string()).optional(),
  /** Whether it has pieces or a board to print. */
  prints: z.boolean().optional(),
  /** The file of each language's translations, by its tag. */
  languages: z.record(z.string(), z.string()).optional(),
  /** The file of what was learned for its difficulties, which is empty until then. */
  strategy: z.string().optional(),
  /** A digest of its rules' code, as strategies record it. */
  code: z.string().optional(),
});

/** The state of the files that someone is editing. */
export const editsSchema = z.object({
  game: z.string(),
  /** Changes with the rules or the view, and the page must then load again. */
  code: z.string(),
  /** New matches start from these. */
  changes: z.record(z.string(), z.unknown()),
  level: z.string().optional(),
  seed: z.string().optional(),
  /** The sheets that gave `changes`, by option, so that they can be saved again whole. */
  sheets: z.record(z.string(), z.object({ name: z.string(), text: z.string() })).optional(),
  /** Why the files can't be used as they stand. The rest is then as it last worked. */
  problem: z.string().optional(),
  /** What the quick check found in the rules. It comes a little after the edit. */
  findings: z.array(z.string()).optional(),
});

export const lineupSchema = z.object({
  /** Built-in games by id. The default is all of them. */
  games: z.array(z.union([z.string(), guestSchema])).optional(),
  /** Whether it is known that no server hosts matches here. */
  local: z.boolean().optional(),
  /** Whether an author is at work on it, under `dev`. */
  dev: z.boolean().optional(),
  /** What a build's new matches start from. */
  start: editsSchema.pick({ game: true, changes: true, level: true, sheets: true }).optional(),
  edits: editsSchema.optional(),
  /** The playtest round that a build invites its visitors to. */
  playtest: z.object({ server: z.string(), round: z.string() }).optional(),
});

export type Guest = z.infer<typeof guestSchema>;
export type Edits = z.infer<typeof editsSchema>;
export type Lineup = z.infer<typeof lineupSchema>;
