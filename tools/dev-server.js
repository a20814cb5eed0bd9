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

/**
 * Answers `/remotes.json` with the list that `read` gives, and these apps in place of their releases.
 * They are stale, so that the shell reads what they declare now from their manifests.
 */
export function listingApps(apps, read) {
  const served = apps.map((app) => app.replace(/-mfe$/, ''));
  const listed = (name) => ({ name, entry: `/remotes/${name}/mf-manifest.json`, isStale: true });
  const middleware = (_request, response, next) =>
    read().then((listings) => {
      const others = listings.filter(({ name }) => !served.includes(name));
      response.writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-store' });
      response.end(JSON.stringify([...others, ...served.map(listed)]));
    }, next);
  return { path: '/remotes.json', middleware };
}

export async function remotesOf(installation) {
  const response = await fetch(new URL('/remotes.json', installation), {
    signal: AbortSignal.timeout(10_000),
  });
  if (!response.ok) throw new Error(`/remotes.json answered ${response.status}`);
  return response.json();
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
