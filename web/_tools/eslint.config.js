// The underscore in this folder's name hides its node_modules from "go ./...".

import js from '@eslint/js';
import globals from 'globals';

const markupSinks = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

export default [
  { ignores: ['page/vendor'] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', 300],
      'max-lines-per-function': ['error', 60],
      'no-console': 'error',
      'no-eval': 'error',
      'no-restricted-properties': ['error', ...markupSinks.map((property) => ({ property, message: "Users' text must stay text." }))],
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['site/worker/*', 'site/sandbox/*', 'site/service-worker.js'],
    languageOptions: { globals: { ...globals.worker, Go: 'readonly', answer: 'readonly', build: 'readonly' } },
  },
  { files: ['site/supported.js'], languageOptions: { ecmaVersion: 5, sourceType: 'script' }, rules: { 'no-var': 'off' } },
];
