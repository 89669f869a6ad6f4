import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];
const found = (pattern) =>
  pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(pattern)].map((match) => [page, match[1]]),
  );

// An example that needs a running server promises no output, and is left to the server's tests.
const examples = found(/```js\n(.*?)```/gs).filter(([, code]) =>
  /console\.log.*; \/\/ /.test(code),
);

test.each(examples)('the example in %s prints what its comments say', (_, code) => {
  const promised = [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map((match) => match[1]);
  const env = { ...process.env, FORCE_COLOR: '0' };
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', code], {
    encoding: 'utf8',
    env,
  });
  expect(printed.trim().split('\n')).toEqual(promised);
});

test('every link between the pages leads somewhere', () => {
  const links = found(/\]\((?!https?:)([^)#]+)/g);
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter(([page, target]) => !existsSync(join(dirname(page), target)))).toEqual([]);
});
