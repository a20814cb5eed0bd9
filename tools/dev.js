// Serves the four apps from memory, and passes everything else to the real server behind the same address.
// A change reloads the page or restarts the server, whichever it belongs to.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { rspack } from '@rspack/core';
import { RspackDevServer } from '@rspack/dev-server';

if (existsSync('.env')) process.loadEnvFile();

const host = '127.0.0.1';
const port = Number(process.env.PORT ?? 3000);
const serverPort = await freePort();
const apps = ['shell', 'homework-mfe', 'people-groups-mfe', 'billing-mfe'];
// The address printed at start carries the local mailbox's token, which the server turns into a cookie.
const serverPaths = /^\/(\?token=|api\/|s\/|webhooks\/|mailbox|healthz|readyz|[^/]+\.json$)/;

let server;
let restarts = Promise.resolve();

const pages = await servePages();
const watcher = rspack(await configOf('services/cli')).watch({}, (error, stats) => {
  if (error || stats.hasErrors()) console.error(error ?? stats.toString('errors-only'));
  else restarts = restarts.then(stopServer).then(startServer);
});

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, stop);

async function servePages() {
  const devServer = new RspackDevServer(
    {
      host,
      port,
      hot: false,
      static: false,
      // Compression would hold back the server-sent events.
      compress: false,
      setupExitSignals: false,
      historyApiFallback: true,
      // Otherwise `/` is answered before the proxy has seen its query.
      devMiddleware: { index: false },
      client: { logging: 'warn', webSocketURL: 'auto://0.0.0.0:0/ws' },
      proxy: [{ pathFilter: (_, { url }) => serverPaths.test(url), target: `http://${host}:${serverPort}` }],
    },
    rspack(await Promise.all(apps.map((app) => configOf(`apps/${app}`)))),
  );
  await devServer.start();
  return devServer;
}

async function configOf(project) {
  const { default: config } = await import(`../${project}/rspack.config.js`);
  const options = typeof config === 'function' ? config({ development: true }) : config;
  // The server prints the one address to open; the others would only confuse.
  return { ...options, infrastructureLogging: { level: 'warn' } };
}

function startServer() {
  const env = { PUBLIC_URL: `http://localhost:${port}`, ...process.env, HOST: host, PORT: serverPort };
  server = spawn(process.execPath, ['--enable-source-maps', 'dist/cli/main.js', 'start'], {
    env,
    stdio: 'inherit',
  });
}

/** Waits for the exit, since the data folder is locked until then. */
async function stopServer() {
  if (server?.kill('SIGTERM')) await once(server, 'exit');
}

async function stop() {
  await new Promise((resolve) => watcher.close(resolve));
  await pages.stop();
  await restarts.then(stopServer);
}

async function freePort() {
  const probe = createServer().listen(0, host);
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}
