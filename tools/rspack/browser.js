import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { rspack } from '@rspack/core';
import { precompress } from './precompress.js';
import { vendorFiles, vendorRules } from './vendor-files.js';
import { withoutFolder } from './without-folder.js';

const workspace = fileURLToPath(new URL('../..', import.meta.url));
const targets = ['chrome >= 111', 'edge >= 111', 'firefox >= 121', 'safari >= 16.4'];

// The federation plugins name the CommonJS builds of their runtime, which cannot be tree-shaken.
const esmRuntime = Object.fromEntries(
  ['runtime', 'webpack-bundler-runtime', 'inject-external-runtime-core-plugin'].flatMap((part) => {
    const name = `@module-federation/${part}`;
    const esm = fileURLToPath(import.meta.resolve(name));
    return [name, createRequire(import.meta.url).resolve(name)].map((request) => [request, esm]);
  }),
);

/** What the shell and the remotes have in common. `folder` is the app's own, as a URL. */
export function browserConfig({ name, release, folder, development, entry, publicPath, alias, plugins }) {
  // With no hash, a remote would take the shell's `assets/styles.css` for its own, and never attach that.
  const file = development ? `assets/${name}-[name]` : 'assets/[name].[contenthash]';
  return {
    name,
    mode: development ? 'development' : 'production',
    context: fileURLToPath(folder),
    target: `browserslist:${targets.join(', ')}`,
    devtool: development ? 'cheap-module-source-map' : 'source-map',
    lazyCompilation: false,
    entry,
    output: {
      path: join(workspace, 'dist/web', name),
      publicPath,
      // Two releases of an app can meet in one page, and must not take each other's chunks for their own.
      uniqueName: release,
      chunkLoadTimeout: 10_000,
      clean: true,
      filename: `${file}.js`,
      chunkFilename: `${file}.js`,
      cssFilename: `${file}.css`,
      cssChunkFilename: `${file}.css`,
      assetModuleFilename: `${file}[ext]`,
    },
    resolve: {
      alias: { ...alias, ...esmRuntime },
      extensions: ['.tsx', '.ts', '.js'],
      tsConfig: join(workspace, 'tsconfig.base.json'),
    },
    module: {
      parser: { 'css/auto': { namedExports: false } },
      // Every app carries its own copy of the components. With the release in each class, no
      // copy can restyle another, whatever the order in which they load.
      generator: { 'css/auto': { localIdentName: `${release}-[local]-[hash:base64:5]` } },
      rules: [
        {
          test: /\.tsx?$/,
          loader: 'builtin:swc-loader',
          options: {
            jsc: {
              parser: { syntax: 'typescript', tsx: true },
              // A remote under development may run on a released shell, whose React has no `jsxDEV`.
              transform: { react: { runtime: 'automatic', development: false } },
            },
          },
        },
        { test: /\.tsx?$/, include: join(workspace, 'libs'), sideEffects: false },
        { test: /\.css$/, type: 'css/auto' },
        { test: /\.(svg|woff2)$/, type: 'asset/resource' },
        ...vendorRules(file),
      ],
    },
    optimization: {
      // One stylesheet for an app. With one for each page, the order of visits would decide between rules.
      splitChunks: {
        cacheGroups: { styles: { name: 'styles', type: /^css/, chunks: 'all', enforce: true } },
      },
      minimizer: [
        new rspack.SwcJsMinimizerRspackPlugin({ exclude: vendorFiles }),
        new rspack.LightningCssMinimizerRspackPlugin({ minimizerOptions: { targets } }),
      ],
    },
    // Pages import stylesheets in different orders. None depends on that: the reset is in a layer of its own.
    ignoreWarnings: [/Conflicting order/],
    performance: false,
    stats: 'errors-warnings',
    plugins: development ? plugins : [...plugins, withoutFolder(workspace), precompress],
  };
}
