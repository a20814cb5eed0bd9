import { readFileSync } from 'node:fs';
import { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';

// They hold state for the whole page. A remote's own copies are only for a host that has none.
const singletons = ['react', 'react/jsx-runtime', 'react-dom', 'react-router', '@tanstack/react-query'];

// Large, and on nearly every screen. The last two also let overlays of different apps know which is on top.
const radix = ['tabs', 'dialog', 'dismissable-layer', 'focus-scope'];
const borrowed = ['openapi-fetch', ...radix.map((name) => `@radix-ui/react-${name}`)];

export function sharedByShell() {
  return Object.fromEntries(
    [...singletons, ...borrowed].map((name) => [
      name,
      { eager: true, singleton: true, version: installedVersion(name), requiredVersion: false },
    ]),
  );
}

/** A remote that finds a singleton that does not fit refuses to run. For the others, it falls back on its own copy. */
export function sharedByRemote() {
  const needed = (name) => ({ requiredVersion: installedVersion(name).replace(/^(\d+\.\d+).*/, '^$1.0') });
  return Object.fromEntries([
    ...singletons.map((name) => [name, { ...needed(name), singleton: true, strictVersion: true }]),
    ...borrowed.map((name) => [name, { ...needed(name), strictVersion: true }]),
  ]);
}

/** `describe` gives what the manifest's `metaData` gains, or has replaced. */
export function federation({ describe, experiments, ...options }) {
  return new ModuleFederationPlugin({
    dts: false,
    dev: false,
    // The other strategy loads every remote before the first page, to compare versions.
    shareStrategy: 'loaded-first',
    ...options,
    experiments: { ...experiments, optimization: { target: 'web', ...experiments.optimization } },
    manifest: {
      additionalData: async ({ stats, compilation }) => {
        Object.assign(stats.metaData, await describe(compilation, stats.metaData));
        return stats;
      },
    },
  });
}

function installedVersion(request) {
  const [name] = /^(@[^/]+\/)?[^/]+/.exec(request);
  return JSON.parse(readFileSync(new URL(`../../node_modules/${name}/package.json`, import.meta.url)))
    .version;
}
