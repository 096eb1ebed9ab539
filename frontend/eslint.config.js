import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const spokenAttribute = '/^(aria-label|alt|hint|label|lead|placeholder|title)$/';
const untranslated = [
  'SvelteElement > SvelteText[value=/[A-Za-z]/]',
  ':matches(SvelteIfBlock, SvelteElseBlock, SvelteEachBlock, SvelteSnippetBlock) > SvelteText[value=/[A-Za-z]/]',
  `SvelteAttribute[key.name=${spokenAttribute}] > SvelteLiteral[value=/[A-Za-z]/]`,
].map((selector) => ({ selector, message: 'Text that people read belongs in a catalogue under src/i18n.' }));

export default defineConfig(
  { ignores: ['dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: {
      'no-restricted-syntax': ['error', ...untranslated],
      'svelte/button-has-type': 'error',
    },
  },
);
