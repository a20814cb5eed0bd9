import { readFileSync } from 'node:fs';
import { rspack } from '@rspack/core';

// They hold state for the whole page. The shell brings them, and a remote never does.
const singletons = ['react', 'react/jsx-runtime', 'react-dom', 'react-router', '@tanstack/react-query'];

// Large, and on every screen. The last three also let overlays of different apps know which is on top.
const borrowed = ['dialog', 'dropdown-menu', 'dismissable-layer', 'focus-scope', 'popper'].map(
  (name) => `@radix-ui/react-${name}`,
);

export function sharedByShell() {
  return Object.fromEntries(
    [...singletons, ...borrowed].map((name) => [
      name,
      { eager: true, singleton: true, version: installedVersion(name), requiredVersion: false },
    ]),
  );
}

/** A remote that finds no fitting singleton refuses to run. For the others, it falls back on its own copy. */
export function sharedByRemote() {
  const needed = (name) => ({ requiredVersion: installedVersion(name).replace(/^(\d+\.\d+).*/, '^$1.0') });
  return Object.fromEntries([
    ...singletons.map((name) => [
      name,
      { ...needed(name), singleton: true, strictVersion: true, import: false },
    ]),
    ...borrowed.map((name) => [name, { ...needed(name), strictVersion: true }]),
  ]);
}

/** Plain Module Federation. The runtime of version 2 would add 40 kB of gzip to the first screen. */
export function federation(options) {
  return new rspack.container.ModuleFederationPluginV1(options);
}

function installedVersion(request) {
  const [name] = /^(@[^/]+\/)?[^/]+/.exec(request);
  return JSON.parse(readFileSync(new URL(`../../node_modules/${name}/package.json`, import.meta.url)))
    .version;
}
