import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { transformFileSync } from '@swc/core';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';

const require = createRequire(import.meta.url);

/**
 * Runs the file that calls `defineRemote`, without the app's components, and gives what it declares.
 * `imports` has the request that each route and widget loads on demand, if it does.
 */
export async function declaredParts(name, file) {
  const { contractVersion, parts } = run(file, standIn).default;
  const { routes: declared, navigation = [], search = [], dialogs = {}, widgets = {} } = parts;
  if (declared.some(({ path, children }) => !children && !path?.startsWith('/')))
    throw new Error(`Each route in ${file} needs a whole path, written in that file and not imported`);
  const routes = declared.flatMap(withChildren).filter(({ path }) => path?.startsWith('/'));
  const requestsOf = async (entries) =>
    Promise.all(entries.map(async ([key, part]) => [key, (await part?.load?.())?.request]));

  return {
    declaration: {
      name,
      contractVersion,
      routes: routes.map(({ path }) => path),
      navigation: navigation.map((entry) => ({ ...entry, icon: drawing(entry) })),
      search: search.map((link) => ({ ...link, icon: drawing(link) })),
      dialogs: Object.keys(dialogs),
      widgets: Object.keys(widgets),
    },
    imports: {
      routes: await requestsOf(routes.map((route) => [route.path, route])),
      widgets: await requestsOf(Object.entries(widgets)),
    },
  };
}

/** A library under `libs/web` that needs no browser, from its source. */
export function library(name) {
  const inFolder = (request) => {
    const path = fileURLToPath(new URL(`../../libs/web/${name}/src/${request}`, import.meta.url));
    const file = [`${path}.ts`, `${path}.tsx`].find(existsSync);
    return run(file, (inner) => (inner.startsWith('.') ? inFolder(inner) : require(inner)));
  };
  return inFolder('index');
}

function standIn(request) {
  if (request === '@chalkpost/shell-contract') return library('shell-contract');
  if (request === '@chalkpost/ui')
    return {
      lazyRoute: (path, load) => ({ path, load }),
      onDemand: (load) => ({ load }),
      lazyDialog: () => ({}),
    };
  return /^(\.|@chalkpost\/)/.test(request) ? { __esModule: true, request } : require(request);
}

function run(file, load) {
  const { code } = transformFileSync(file, {
    module: { type: 'commonjs' },
    jsc: { target: 'es2023', transform: { react: { runtime: 'automatic' } } },
  });
  const exports = {};
  new Function('exports', 'require', code)(exports, load);
  return exports;
}

function withChildren(route) {
  return [route, ...(route.children ?? []).flatMap(withChildren)];
}

function drawing({ icon, to, label = to }) {
  if (!icon)
    throw new Error(`The icon of "${label}" must come from a package, or be written beside the entry`);
  return renderToStaticMarkup(createElement(icon));
}
