// Serves the shell and the remotes from memory, and passes everything else to the real server behind the same address.
// A change reloads the page or restarts the server, whichever it belongs to.
import { existsSync, readdirSync } from 'node:fs';
import { rspack } from '@rspack/core';
import { configOf, host, listingApps, remotesOf, serveApps, startServer, stopServer } from './dev-server.js';
import { freePort } from './free-port.js';

if (existsSync('.env')) process.loadEnvFile();

const port = Number(process.env.PORT ?? 3000);
const serverPort = await freePort();
// The address printed at start carries the local mailbox's token, which the server turns into a cookie.
const serverPaths =
  /^\/(\?token=|api\/|s\/|calendar\/|webhooks\/|mailbox|preview-frame|metrics|healthz|readyz|[^/]+\.json$)/;

let server;
let restarts = Promise.resolve();

const target = `http://${host}:${serverPort}`;
const remotes = readdirSync('apps').filter((app) => app.endsWith('-mfe'));
const pages = await serveApps(['shell', ...remotes], {
  port,
  setupMiddlewares: (middlewares) => [listingApps(remotes, () => remotesOf(target)), ...middlewares],
  historyApiFallback: true,
  proxy: [{ pathFilter: (_, { url }) => serverPaths.test(url), target }],
});
const watcher = rspack(await configOf('services/cli')).watch({}, (error, stats) => {
  if (error || stats.hasErrors()) console.error(error ?? stats.toString('errors-only'));
  else restarts = restarts.then(restart);
});

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, stop);

async function restart() {
  await stopServer(server);
  server = startServer(serverPort, port);
}

async function stop() {
  await new Promise((resolve) => watcher.close(resolve));
  await pages.stop();
  await restarts;
  await stopServer(server);
}
