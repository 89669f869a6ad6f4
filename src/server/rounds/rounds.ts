import { quote } from '../../engine/errors.ts';
import type { Invitation, Plan, Round, Sending } from '../../engine/online/rounds.ts';
import { Refusal } from '../refusal.ts';
import { digest } from '../secrets.ts';
import type { Services } from '../services.ts';
import type { Database } from '../store/migrations.ts';
import { EditionStore } from './edition-store.ts';
import type { Examiner, RulesWanted } from './examiner.ts';
import { MatchStore } from './match-store.ts';
import { playedTable } from './played-table.ts';
import { closed, noTester, RoundStore } from './round-store.ts';

/** More matches than this may not wait for their replay. Their senders try again. */
const MOST_WAITING = 64;
/** A match that is still being played would be compared again after every move. */
const SETTLED_MS = 5000;

/** Playtest rounds: what the designer's routes and the testers' do. */
export class Rounds {
  readonly matches: MatchStore;
  readonly editions: EditionStore;
  private waiting = 0;
  private stopped = false;

  private constructor(
    readonly services: Services,
    database: Database,
    private readonly examiner: Examiner,
    readonly store: RoundStore,
    readonly key: string,
  ) {
    this.matches = new MatchStore(database, services.settings);
    this.editions = new EditionStore(database);
  }

  static async open(services: Services, database: Database, examiner: Examiner): Promise<Rounds> {
    const store = new RoundStore(database);
    const key = services.settings.designerKey ?? (await store.designerKey());
    const rounds = new Rounds(services, database, examiner, store, key);
    for (const round of await store.list()) await rounds.keepEdition(round);
    return rounds;
  }

  async start(plan: Plan): Promise<Round> {
    if (!this.services.games.has(plan.game)) {
      throw new Refusal('not-found', `This server doesn't host ${quote(plan.game)}.`);
    }
    await this.examiner.vet(plan);
    const round = await this.store.read(await this.store.create(plan));
    await this.keepEdition(round);
    this.services.log.info({ game: plan.game }, 'playtest round started');
    return round;
  }

  async invitation(id: string): Promise<Invitation> {
    const round = await this.store.read(id);
    await this.keepEdition(round);
    const { game, title, bot, questions, open } = round;
    const code = this.examiner.editionOf(game)?.guest.code ?? '';
    return { game, title, bot, questions, open, code };
  }

  async join(id: string, token: string, wanted: number | undefined) {
    const round = await this.store.read(id);
    const index = await this.store.join(round, digest(token), wanted);
    const { level, changes } = round.variants[index];
    return { index, variant: { level, changes } };
  }

  /** Resolves once the match is on disk, or a later revision of it is. */
  async receive(id: string, token: string, match: string, sending: Sending): Promise<void> {
    const round = await this.store.read(id);
    const member = await this.store.tester(id, digest(token));
    if (!member) throw noTester();
    const { number: tester, variant } = member;
    const { revision, code, playtest, table: seat } = sending;
    const key = { round_id: id, tester, id: match };
    if (((await this.matches.stored(key))?.revision ?? -1) >= revision) return;
    if (!round.open) throw closed();
    if (seat ? match !== `online-${seat.id}` : match.startsWith('online-')) {
      throw new Refusal('malformed', 'An online match is sent under its code, with its seat.');
    }
    const table = seat && playedTable(await this.services.store.read(seat.id), seat.token);
    if (this.waiting >= MOST_WAITING) {
      throw new Refusal('unavailable', 'The server is busy with other matches. Try again soon.');
    }
    this.waiting++;
    try {
      const examined = await this.examiner.verify(this.rulesOf(round, code), {
        ...{ id: match, round: id, plan: round, tester, variant, revision, code },
        ...{ playtest, table, date: new Date().toISOString() },
      });
      await this.matches.put(key, revision, code, examined);
    } finally {
      this.waiting--;
    }
  }

  /** Sets each match that has come to rest beside a bot, while no tester is waiting. */
  async compareWithBots(): Promise<void> {
    while (!this.stopped && this.waiting === 0) {
      const match = await this.matches.uncompared(Date.now() - SETTLED_MS);
      if (!match) return;
      const rules = this.rulesOf(await this.store.read(match.round_id), match.code);
      await this.matches.setChoices(match, await this.examiner.compare(rules, match));
    }
  }

  stop(): void {
    this.stopped = true;
  }

  private rulesOf({ id, game }: Round, code: string): RulesWanted {
    return { game, code, kept: () => this.editions.whole(id, code) };
  }

  private async keepEdition({ id, game, open }: Round): Promise<void> {
    const edition = this.examiner.editionOf(game);
    if (edition && open) await this.editions.keep(id, edition);
  }
}
