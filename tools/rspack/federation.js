import { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';

const singletons = ['react', 'react/jsx-runtime', 'react-dom', 'react-router', '@tanstack/react-query'];

/** The packages that hold state for the whole page. The shell brings them, and a remote never does. */
export function sharedPackages(options) {
  return Object.fromEntries(singletons.map((name) => [name, { singleton: true, ...options }]));
}

export function federation({ experiments, ...options }) {
  return new ModuleFederationPlugin({
    dts: false,
    dev: false,
    shareStrategy: 'loaded-first',
    experiments: { ...experiments, optimization: { target: 'web' } },
    ...options,
  });
}
