import { Command } from 'commander';
import { addBuild } from './build.ts';
import { addCheck } from './check.ts';
import { addCompare } from './compare.ts';
import { addDev } from './dev.ts';
import { addLadder } from './ladder.ts';
import { addList } from './list.ts';
import { addMap } from './map.ts';
import { addNew } from './new.ts';
import { addPerft } from './perft.ts';
import { addPlaytests } from './playtests.ts';
import { addPrint } from './print-game.ts';
import { addReplay } from './replay.ts';
import { addReview } from './review.ts';
import { addRuns } from './runs.ts';
import { addServe } from './serve.ts';
import { addSimulate } from './simulate.ts';
import { addSolve } from './solve.ts';
import { addSweep } from './sweep.ts';
import { addThink } from './think.ts';
import { addTrain } from './train.ts';
import { addTune } from './tune.ts';

export const program = new Command('playbench')
  .description("Write a game's rules once: play it, search it, and balance it.")
  .exitOverride();

addNew(program);
addDev(program);
addBuild(program);
addPrint(program);
addServe(program);
addList(program);
addPerft(program);
addThink(program);
addSolve(program);
addReplay(program);
addCheck(program);
addReview(program);
addTrain(program);
addSimulate(program);
addSweep(program);
addTune(program);
addLadder(program);
addRuns(program);
addCompare(program);
addPlaytests(program);
addMap(program);
