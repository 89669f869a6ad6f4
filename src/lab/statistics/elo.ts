import { normalReach, USUAL_RISK } from './bounds.ts';

const MEAN_RATING = 1500;
const POINTS_PER_LOGIT = 400 / Math.LN10;

export interface Pairing {
  readonly first: number;
  readonly second: number;
  readonly games: number;
  /** The first player's mean score. */
  readonly score: number;
}

/**
 * Maximum-likelihood Bradley-Terry ratings around a mean of 1500, with 95% bounds from the
 * curvature. Each pairing gets one extra drawn game, so that a clean sweep has a finite rating.
 */
export function eloRatings(players: number, pairings: readonly Pairing[]) {
  const strengths = new Array<number>(players).fill(0);
  let covariance: number[][] = [];
  for (let step = 0; step < 200; step++) {
    const slope = new Array<number>(players).fill(0);
    // Ratings are fixed only up to a constant. Adding 1 throughout pins their mean.
    const curvature = strengths.map(() => new Array<number>(players).fill(1));
    for (const { first, second, games, score } of pairings) {
      const expected = 1 / (1 + Math.exp(strengths[second] - strengths[first]));
      const surplus = games * score + 0.5 - (games + 1) * expected;
      const information = (games + 1) * expected * (1 - expected);
      slope[first] += surplus;
      slope[second] -= surplus;
      curvature[first][first] += information;
      curvature[second][second] += information;
      curvature[first][second] -= information;
      curvature[second][first] -= information;
    }
    covariance = inverse(curvature);
    covariance.forEach((row, player) => {
      const change = row.reduce((sum, entry, other) => sum + entry * slope[other], 0);
      strengths[player] += change / 2;
    });
  }
  return strengths.map((strength, player) => {
    const elo = MEAN_RATING + strength * POINTS_PER_LOGIT;
    const variance = Math.max(0, covariance[player][player] - 1 / players ** 2);
    const margin = normalReach(USUAL_RISK) * Math.sqrt(variance) * POINTS_PER_LOGIT;
    return { elo, low: elo - margin, high: elo + margin };
  });
}

/** Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting. */
function inverse(matrix: readonly (readonly number[])[]): number[][] {
  const size = matrix.length;
  let rows = matrix.map((row, at) => [...row, ...row.map((_, column) => Number(column === at))]);
  for (let at = 0; at < size; at++) {
    const pivot = rows[at].map((entry) => entry / rows[at][at]);
    rows = rows.map((row, index) =>
      index === at ? pivot : row.map((entry, column) => entry - row[at] * pivot[column]),
    );
  }
  return rows.map((row) => row.slice(size));
}
