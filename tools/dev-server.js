// What `npm run dev` and `nx serve` have in common.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rspack } from '@rspack/core';
import { RspackDevServer } from '@rspack/dev-server';

export const host = '127.0.0.1';
export const client = { logging: 'warn', webSocketURL: 'auto://0.0.0.0:0/ws' };

/** Serves the apps from memory, and reloads the page when one of them changes. */
export async function serveApps(apps, options) {
  const devServer = new RspackDevServer(
    {
      host,
      hot: false,
      static: false,
      // Compression would hold back the server-sent events.
      compress: false,
      setupExitSignals: false,
      // Otherwise `/` is answered before the proxy has seen its query.
      devMiddleware: { index: false },
      client,
      ...options,
    },
    rspack(await Promise.all(apps.map((app) => configOf(`apps/${app}`)))),
  );
  await devServer.start();
  return devServer;
}

export async function configOf(project) {
  const { default: config } = await import(`../${project}/rspack.config.js`);
  const options = typeof config === 'function' ? config({ development: true }) : config;
  // The server prints the one address to open; the others would only confuse.
  return { ...options, infrastructureLogging: { level: 'warn' } };
}

/** Runs the built product on `port`, for browsers that reach it through `publicPort`. */
export function startServer(port, publicPort) {
  const env = { PUBLIC_URL: `http://localhost:${publicPort}`, ...process.env, HOST: host, PORT: port };
  return spawn(process.execPath, ['--enable-source-maps', 'dist/cli/main.js', 'start'], {
    env,
    stdio: 'inherit',
  });
}

/** Waits for the exit, since the data folder is locked until then. */
export async function stopServer(server) {
  if (server?.kill('SIGTERM')) await once(server, 'exit');
}
