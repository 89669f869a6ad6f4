import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSettings, variableOf } from './settings.ts';

test('variables are read as their types, and an empty one is unset', () => {
  const settings = readSettings({
    PLAYBENCH_IDLE_SECONDS: '0.5',
    PLAYBENCH_ORIGINS: 'https://a.test/arcade/, http://b.test:81',
    REDIS_URL: '',
  });
  expect(settings).toMatchObject({
    idleSeconds: 0.5,
    origins: ['https://a.test', 'http://b.test:81'],
  });
  expect(settings.redisUrl).toBeUndefined();
});

test.each([
  ['PLAYBENCH_KEEP_DAYS', '0'],
  ['PLAYBENCH_SPECTATORS', '1.5'],
  ['PLAYBENCH_ORIGINS', 'a.test'],
  ['DATABASE_URL', 'mysql://a'],
])('a bad %s is refused by name', (variable, value) => {
  expect(() => readSettings({ [variable]: value })).toThrow(new RegExp(`^${variable}: `));
});

test('the manual gives every default', () => {
  const manual = ['hosting/hosting', 'studying/playtests']
    .map((name) => readFileSync(`docs/${name}.md`, 'utf8'))
    .join('')
    .replace(/ +/g, ' ');
  for (const [setting, value] of Object.entries(readSettings({}))) {
    expect(manual).toContain(`| \`${variableOf(setting)}\` | ${value} |`.replace('  ', ' '));
  }
});
