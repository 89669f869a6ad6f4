// How much better play pays: a ladder from random play, through fewer and fewer slips, to the best bot.
import { sameData } from '../../../engine/json.ts';
import { Rng } from '../../../engine/rng.ts';
import type { Interval } from '../../statistics/bounds.ts';
import { bare, Contest, MARGIN, share, strict } from '../contest.ts';
import { capital, findExample, loses, wins } from '../examples.ts';
import type { Finding } from '../format.ts';
import type { Notebook } from '../notebook.ts';
import type { Contender, Studio } from '../studio.ts';
import { trainAgainst } from './adapting.ts';
import type { Cast } from './cast.ts';

const SLIPS = [0.6, 0.3, 0.1];
/** One step of skill is winning two games in three. */
const STEP = Math.log(2);
/** A best bot that is ahead of random play less often than this leaves the game mostly to luck. */
const MOSTLY_LUCK = 0.6;

export async function reviewSkill(
  studio: Studio,
  cast: Cast,
  notebook: Notebook,
  hasCycle: boolean,
): Promise<Finding> {
  const { main, random, search, beatenBy } = cast;
  const careless = SLIPS.map((slips): Contender => ({
    title: `${100 * slips}% slips`,
    style: { ...main.style, slips },
    cost: main.cost * (1 - slips) + random.cost,
  }));
  const rungs = [random, ...careless, { ...main, title: 'good play' }];
  const allowance = studio.purse.allowance('skill') / (rungs.length + 1);
  const play = (one: Contender, other: Contender, near: number) =>
    new Contest(studio, one, other).play('skill', allowance, { near });
  const [first, ...steps] = await Promise.all([
    play(main, random, 0.02),
    ...rungs.slice(1).map((rung, at) => play(rung, rungs[at], 0.04)),
  ]);
  const ladder = [...steps, ...(beatenBy ? [beatenBy] : [])];
  const margin = MARGIN * studio.scale;
  const isDoubted = first.lead.low < margin && strict(first.lead).high >= margin;
  const whole = isDoubted
    ? await new Contest(studio, main, random).play('luck', studio.purse.allowance('doubt'))
    : first;
  const isFlat = strict(whole.lead).high < margin;
  // A learner that found nothing may only have missed it. So search has its say, and a bot that studies random play.
  const doubt = studio.purse.allowance('doubt') / 2;
  const doubters =
    isFlat && main.style.bot.kind !== 'solver'
      ? [await trainAgainst(studio, random, doubt), ...(search ? [search] : [])]
      : [];
  const tries = await Promise.all(
    doubters.map((one) => new Contest(studio, one, random).play('luck', doubt / 2)),
  );
  const better = tries.find(({ lead }) => lead.low > margin / 2);
  const isMissed = Boolean(better ?? (cast.solution ? undefined : beatenBy));
  const best = better ?? whole;
  const neverWon = studio.teams === 1 && whole.score.high < 0.05 && !cast.solution;
  const { rules } = studio;
  const hasLuck =
    Boolean(rules.chance ?? rules.hidden) ||
    !sameData(rules.setup(new Rng('a')), rules.setup(new Rng('b')));
  // Where nothing is left to luck, bots that do no better than random play are likelier to be weak.
  const isGuessing = isFlat && !isMissed && hasCycle;
  const isLuck =
    isFlat && !isGuessing && !isMissed && !neverWon && (hasLuck || cast.solution !== undefined);
  const isSlight = !isLuck && !neverWon && best.ahead.high < MOSTLY_LUCK;
  const isOpen = !isLuck && strict(best.lead).low <= 0;
  const count = stepsOf(ladder.map(({ ahead }) => ahead));
  const result = `${studio.teams === 1 ? 'does better than' : 'beats'} random play in ${share(best.ahead)} of games, with a draw as half`;
  const near = `A player who slips on one move in ten is beaten in ${share(steps[steps.length - 1].ahead)}.`;
  const depth = `There are about ${count.mean.toFixed(1)} steps of skill (${count.low.toFixed(1)} to ${count.high.toFixed(1)}) from random play to the best bot, where each step wins two games in three against the one below.`;
  const [title, text] = isLuck
    ? [
        hasLuck ? 'It is pure luck' : 'Choices change nothing',
        `Skill does not matter${hasLuck ? ', and the game is pure luck' : ''}: the best bot ${result}. ${cast.solution ? 'That is against best play.' : `Neither learning${search ? ' nor search' : ' nor study'} found a way to do better, though a person might.`}`,
      ]
    : isGuessing
      ? [
          'It is a guessing game',
          `It is a guessing game: the best bot ${result}. The only skill is to read a player who can be foretold.`,
        ]
      : isOpen
        ? [
            'Skill was not measured',
            `It could not be told whether skill matters: the best bot ${result}. The bots may be too weak, or the games too few.`,
          ]
        : isSlight
          ? ['Skill counts for little', `Skill counts for little: the best bot ${result}. ${depth}`]
          : ['Skill matters', `Skill matters: the best bot ${result}. ${near} ${depth}`];
  notebook.measure('skill', 'How often good play beats random play', whole.ahead, 'share');
  return {
    part: 'skill',
    kind: isLuck
      ? 'luck'
      : isGuessing
        ? 'guessing'
        : isOpen
          ? 'skill-open'
          : isSlight
            ? 'little-skill'
            : 'skill',
    level: isLuck ? 'flaw' : isGuessing || isOpen || isSlight ? 'note' : 'sound',
    firm: isLuck ? Boolean(cast.solution ?? search) : !isOpen,
    ...{ title, text, weight: isLuck ? 1.5 : 0.5 },
    chart: {
      kind: 'intervals',
      title: 'How often the stronger player is ahead',
      note: 'A slip is a move at random.',
      scale: 'share',
      reference: 0.5,
      points: [...ladder, whole].map(({ ahead, subject, others }) => ({
        ...bare(ahead),
        label: [subject, others]
          .map(({ style, title: name }) =>
            style === main.style ? 'good' : name.replace(/ play|the \w+ /, ''),
          )
          .join(' v '),
      })),
    },
    replay: await findExample(studio, {
      ...{ subject: main, others: random, shows: isLuck ? loses : wins },
      caption: (who) =>
        `${capital(who)} is the best bot, and does ${isLuck ? 'worse' : 'better'} than random play.`,
    }),
  };
}

/** Odds multiply along a ladder, so their logarithms add, and so do the squares of their errors. */
function stepsOf(rungs: readonly Interval[]): Interval {
  const logOdds = (chance: number) =>
    Math.log(Math.max(0.005, chance) / Math.max(0.005, 1 - chance)) / STEP;
  const mean = rungs.reduce((sum, rung) => sum + logOdds(rung.mean), 0);
  const reach = (side: 'low' | 'high') =>
    Math.hypot(...rungs.map((rung) => logOdds(rung[side]) - logOdds(rung.mean)));
  return {
    mean: Math.max(0, mean),
    low: Math.max(0, mean - reach('low')),
    high: Math.max(0, mean + reach('high')),
  };
}
