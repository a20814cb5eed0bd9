import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { rspack } from '@rspack/core';
import { precompress } from './precompress.js';

const workspace = fileURLToPath(new URL('../..', import.meta.url));
const targets = ['chrome >= 111', 'edge >= 111', 'firefox >= 121', 'safari >= 16.4'];

/** What the shell and the remotes have in common. `folder` is the app's own, as a URL. */
export function browserConfig({ name, folder, development, entry, publicPath, alias, plugins }) {
  const file = development ? 'assets/[name]' : 'assets/[name].[contenthash]';
  return {
    name,
    mode: development ? 'development' : 'production',
    context: fileURLToPath(folder),
    target: `browserslist:${targets.join(', ')}`,
    devtool: development && 'cheap-module-source-map',
    lazyCompilation: false,
    entry,
    output: {
      path: join(workspace, 'dist/web', name),
      publicPath,
      uniqueName: name,
      clean: true,
      filename: `${file}.js`,
      chunkFilename: `${file}.js`,
      cssFilename: `${file}.css`,
      cssChunkFilename: `${file}.css`,
      assetModuleFilename: `${file}[ext]`,
    },
    resolve: { alias, extensions: ['.tsx', '.ts', '.js'], tsConfig: join(workspace, 'tsconfig.base.json') },
    module: {
      parser: { 'css/auto': { namedExports: false } },
      // Every app carries its own copy of the components. With the app's name in each class, no
      // copy can restyle another, whatever the order in which they load.
      generator: { 'css/auto': { localIdentName: `${name}-[local]-[hash:base64:5]` } },
      rules: [
        {
          test: /\.tsx?$/,
          loader: 'builtin:swc-loader',
          options: {
            jsc: {
              parser: { syntax: 'typescript', tsx: true },
              transform: { react: { runtime: 'automatic' } },
            },
          },
        },
        { test: /\.tsx?$/, include: join(workspace, 'libs'), sideEffects: false },
        { test: /\.css$/, type: 'css/auto' },
        { test: /\.(svg|woff2)$/, type: 'asset/resource' },
      ],
    },
    optimization: {
      minimizer: [
        new rspack.SwcJsMinimizerRspackPlugin(),
        new rspack.LightningCssMinimizerRspackPlugin({ minimizerOptions: { targets } }),
      ],
    },
    performance: false,
    stats: 'errors-warnings',
    plugins: development ? plugins : [...plugins, precompress],
  };
}
