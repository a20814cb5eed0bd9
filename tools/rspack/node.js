import { join } from 'node:path';

const root = join(import.meta.dirname, '..', '..');

/** React is bundled too, so that its fast build is used whatever NODE_ENV is at run time. */
const BUNDLED = /^([./]|[A-Z]:|@chalkpost\/|react(-dom)?($|\/))/;

/** Bundles workspace code for Node. Packages from npm stay outside, and are found in `node_modules` at run time. */
export function nodeBundle({ entry, folder, plugins = [] }) {
  return {
    mode: 'none',
    target: 'node20.19',
    context: root,
    entry,
    devtool: false,
    stats: 'errors-warnings',
    output: {
      path: join(root, 'dist', folder),
      module: true,
      filename: '[name].js',
      chunkFilename: '[name].js',
      clean: true,
    },
    externalsType: 'module-import',
    externals: ({ request }, done) => done(null, BUNDLED.test(request) ? undefined : request),
    resolve: { extensions: ['.ts', '.tsx', '.js'], tsConfig: join(root, 'tsconfig.base.json') },
    optimization: { chunkIds: 'named', moduleIds: 'named', nodeEnv: 'production' },
    module: {
      parser: { javascript: { importMeta: false, url: false } },
      rules: [{ test: /\.tsx?$/, loader: 'builtin:swc-loader', options: serverSwc }],
    },
    plugins,
  };
}

export function serviceBundle(name, plugins) {
  return nodeBundle({ entry: { main: `./services/${name}/src/main.ts` }, folder: name, plugins });
}

/** Nest finds what to inject from the metadata of legacy decorators. The tests compile the same way. */
export const serverSwc = {
  jsc: {
    target: 'es2023',
    parser: { syntax: 'typescript', decorators: true, tsx: true },
    transform: {
      legacyDecorator: true,
      decoratorMetadata: true,
      useDefineForClassFields: false,
      verbatimModuleSyntax: false,
      react: { runtime: 'automatic' },
    },
  },
};
