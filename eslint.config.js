import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const UNTYPED = ['**/*.js', '**/*.cjs', '**/*.d.cts', '**/*.test.{ts,tsx}', 'e2e/**', 'tests/**'];

// These give different results in different browsers, or on different runs.
const INEXACT_MATH =
  'random sin cos tan asin acos atan atan2 sinh cosh tanh pow exp expm1 log log2 log10 log1p cbrt hypot';

export default defineConfig(
  { ignores: ['**/dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  tseslint.configs.recommendedTypeChecked,
  {
    languageOptions: {
      globals: { ...globals.node, ...globals.browser },
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['src/{ui,web}/**', '{src,templates}/**/*.tsx'],
    extends: [reactHooks.configs.flat.recommended],
  },
  {
    files: ['src/games/*/rules/**'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'window', 'document', 'process'],
      'no-restricted-properties': [
        'error',
        ...INEXACT_MATH.split(' ').map((property) => ({ object: 'Math', property })),
      ],
      'no-restricted-syntax': ['error', 'BinaryExpression[operator="**"]'],
    },
  },
  { files: ['src/cli/**'], ignores: ['src/cli/print.ts'], rules: { 'no-console': 'error' } },
  { files: UNTYPED, extends: [tseslint.configs.disableTypeChecked] },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
);
