// Learns the evaluations that the built-in games' `master` goes by, and writes them into their content.
import { writeFileSync } from 'node:fs';
import { learnBySelfPlay } from './teach/self-play.ts';
import { tokouSyllabus } from './teach/tokou.ts';
import { xandoSyllabus } from './teach/xando.ts';

const LESSONS = [
  ['classic', xandoSyllabus(true), 'src/games/xando/content/learned-classic.json'],
  ['powers', xandoSyllabus(false), 'src/games/xando/content/learned-powers.json'],
  ['tokou', tokouSyllabus, 'src/games/tokou/content/learned.json'],
] as const;

for (const [name, syllabus, file] of LESSONS) {
  writeFileSync(file, JSON.stringify(learnBySelfPlay(syllabus, name)));
  console.log(`Wrote ${file}`);
}
