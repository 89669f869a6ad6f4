// Fits a list of rules to choices: the first rule that applies says what is done.

const MOST_RULES = 16;
const MOST_CONDITIONS = 2;
/** A rule must be right about this share of all the cases, and about this share of those that it decides. */
const LEAST = { coverage: 0.002, precision: 0.4 };
/** A condition, or an exception, is worth its words if it mends this share of the mistakes, and this many. */
const WORTHWHILE = { share: 0.3, count: 12 };

export interface Case {
  /** The names of the rules that could apply here, and of those that the move made agrees with. */
  readonly offered: ReadonlySet<string>;
  readonly taken: ReadonlySet<string>;
  readonly amounts: readonly number[];
  /** How much it counts. The mean is 1. */
  readonly weight: number;
}

/** That one of a case's amounts is at least `from`, or that it isn't. */
export interface Condition {
  readonly amount: number;
  readonly from: number;
  readonly above: boolean;
}

export interface Rule {
  readonly name: string;
  readonly when: readonly Condition[];
}

const meets = ({ amounts }: Case, { amount, from, above }: Condition) =>
  amounts[amount] >= from === above;
const applies = ({ name, when }: Rule, one: Case) =>
  one.offered.has(name) && when.every((condition) => meets(one, condition));
const total = (cases: readonly Case[]) => cases.reduce((sum, { weight }) => sum + weight, 0);
const takers = (name: string, cases: readonly Case[]) =>
  cases.filter(({ taken }) => taken.has(name));
const countTaken = (name: string, cases: readonly Case[]) => total(takers(name, cases));
const isWorthwhile = (mended: number, mistakes: number) =>
  mended >= Math.max(WORTHWHILE.count, WORTHWHILE.share * mistakes);

/** `fidelity` is the share of the cases that the rules get right. */
export function fitRules(cases: readonly Case[]): { rules: Rule[]; fidelity: number } {
  const rules: Rule[] = [];
  let [left, explained] = [cases, 0];
  while (rules.length < MOST_RULES) {
    const rule = nextRule(left, Math.max(3, LEAST.coverage * cases.length));
    if (!rule) break;
    rules.push(rule);
    explained += takers(
      rule.name,
      left.filter((one) => applies(rule, one)),
    ).length;
    left = left.filter((one) => !applies(rule, one));
  }
  return { rules, fidelity: explained / cases.length };
}

/** The rule that is most surely right, unless another is an exception to it and must come first. */
function nextRule(cases: readonly Case[], least: number): Rule | undefined {
  const candidates = [...new Set(cases.flatMap(({ taken }) => [...taken]))].flatMap((name) => {
    const open = cases.filter(({ offered }) => offered.has(name));
    if (takers(name, open).length < least) return [];
    const rule = { name, when: conditionsFor(name, open) };
    const decided = open.filter((one) => applies(rule, one));
    const right = countTaken(name, decided);
    const merit = right / (total(decided) + 2) - 0.03 * rule.when.length;
    return right >= least && merit > LEAST.precision ? { rule, decided, right, merit } : [];
  });
  const [best, ...others] = candidates.sort((a, b) => b.merit - a.merit);
  if (candidates.length === 0) return undefined;
  const exception = others.find(({ rule, decided }) => {
    const shared = decided.filter((one) => applies(best.rule, one));
    const mended = countTaken(rule.name, shared) - countTaken(best.rule.name, shared);
    return isWorthwhile(mended, total(best.decided) - best.right);
  });
  return (exception ?? best).rule;
}

/** The fewest conditions that tell when the move is made from when it is passed over. */
function conditionsFor(name: string, cases: readonly Case[]): Condition[] {
  const [right, all] = [countTaken(name, cases), total(cases)];
  if (all - right < 0.05 * all) return [];
  let best = { when: new Array<Condition>(), mistakes: Math.min(right, all - right) };
  let when: Condition[] = [];
  for (let count = 1; count <= MOST_CONDITIONS; count++) {
    const meeting = (conditions: readonly Condition[]) =>
      cases.filter((one) => applies({ name, when: conditions }, one));
    const added = sharpest(name, meeting(when), right);
    if (!added) break;
    // With a second condition beside it, the first may be better drawn elsewhere.
    when = count === 1 ? [added] : [sharpest(name, meeting([added]), right) ?? when[0], added];
    const decided = meeting(when);
    const mistakes = total(decided) + right - 2 * countTaken(name, decided);
    if (isWorthwhile(best.mistakes - mistakes, best.mistakes)) best = { when, mistakes };
  }
  return best.when;
}

/** The one condition with the best F-measure, where `right` cases in all are to be caught. */
function sharpest(name: string, cases: readonly Case[], right: number): Condition | undefined {
  const [taken, all] = [countTaken(name, cases), total(cases)];
  let best: { condition?: Condition; measure: number } = {
    measure: taken / (all + right),
  };
  for (let amount = 0; amount < (cases.at(0)?.amounts.length ?? 0); amount++) {
    const tallies = new Map<number, { all: number; taken: number }>();
    for (const one of cases) {
      const tally = tallies.get(one.amounts[amount]) ?? { all: 0, taken: 0 };
      tallies.set(one.amounts[amount], tally);
      tally.all += one.weight;
      if (one.taken.has(name)) tally.taken += one.weight;
    }
    const below = { all: 0, taken: 0 };
    for (const [from, tally] of [...tallies].sort(([a], [b]) => a - b)) {
      const under = below.taken / (below.all + right);
      const over = (taken - below.taken) / (all - below.all + right);
      const measure = Math.max(under, over);
      if (measure > best.measure)
        best = { condition: { amount, from, above: over > under }, measure };
      below.all += tally.all;
      below.taken += tally.taken;
    }
  }
  return best.condition;
}
