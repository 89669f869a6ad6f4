// The tutorial's files and commands, for the tests that follow it.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const text = readFileSync('docs/making/tutorial.md', 'utf8');
const blocks = (key) => [
  ...text.matchAll(new RegExp(`^\`\`\`\\w+ ${key}=(\\S+)\\n(.*?)^\`\`\``, 'gms')),
];

/** By path, such as `connect-four/rules.ts`. */
export const tutorialFiles = new Map(blocks('file').map(([, path, body]) => [path, body]));

/** A comment after a command is what it must print. */
export const tutorialCommands = blocks('run').flatMap(([, project, body]) =>
  body
    .trim()
    .split('\n')
    .map((line) => {
      const [command, prints] = line.replace('npx playbench ', '').split(' # ');
      return { project, command, prints };
    }),
);

export function writeTutorialFiles(folder, paths = [...tutorialFiles.keys()]) {
  for (const path of paths) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), tutorialFiles.get(path));
  }
}
