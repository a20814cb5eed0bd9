// Module hooks with which Node imports the workspace's TypeScript, resolved and compiled as the build does it.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformSync } from '@swc/core';
import { serverSwc } from './rspack/node.js';

const root = new URL('..', import.meta.url);
const { paths } = JSON.parse(readFileSync(new URL('tsconfig.base.json', root), 'utf8')).compilerOptions;
const aliases = { ...paths, '@jest/globals': ['./tools/jest-globals.js'] };

const isTypeScript = (url = '') => /\.tsx?(\?.*)?$/.test(url);

export function resolve(specifier, context, next) {
  if (!isTypeScript(context.parentURL)) return next(specifier, context);
  const url = Object.hasOwn(aliases, specifier)
    ? new URL(aliases[specifier][0], root)
    : specifier.startsWith('.') &&
      ['.ts', '.tsx', '/index.ts'].map((end) => new URL(specifier + end, context.parentURL)).find(existsSync);
  return url ? { url: url.href, shortCircuit: true } : next(specifier, context);
}

export function load(url, context, next) {
  if (!isTypeScript(url)) return next(url, context);
  const filename = fileURLToPath(url);
  const options = { ...serverSwc, filename, swcrc: false, sourceMaps: 'inline', inlineSourcesContent: false };
  const { code } = transformSync(readFileSync(filename, 'utf8'), options);
  return { format: 'module', source: code, shortCircuit: true };
}
