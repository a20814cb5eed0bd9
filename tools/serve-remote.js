// Serves one remote from memory. It runs in the shell on the mock API or, with CHALKPOST_URL, inside that
// installation, which then supplies the shell, the API and the other remotes.
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { client, host, listingApps, remotesOf, serveApps } from './dev-server.js';
import { serveMockApi } from './mock-server.js';

if (existsSync('.env')) process.loadEnvFile();

const { values, positionals } = parseArgs({ options: { port: { type: 'string' } }, allowPositionals: true });
const [app] = positionals;
const port = Number(values.port);
const given = process.env.CHALKPOST_URL;

const running = given ? await serveInside(given) : await serveOnMockApi();
for (const signal of ['SIGINT', 'SIGTERM'])
  process.once(signal, () => running.forEach((part) => part.stop()));

async function serveOnMockApi() {
  const mockApi = serveMockApi(app);
  const pages = await serveApps(['shell', app], {
    port,
    historyApiFallback: true,
    setupMiddlewares: (middlewares) => [
      listingApps([app], async () => []),
      mockApi.middleware,
      ...middlewares,
    ],
  });
  console.log(`${app} is ready, on the mock API, at http://localhost:${port}`);
  return [pages, mockApi];
}

async function serveInside(url) {
  await expectInstallationAt(url);
  const target = new URL(url).origin;
  const pages = await serveApps([app], {
    port,
    // The installation's security policy refuses the overlay's styles. Errors show in the terminal.
    client: { ...client, overlay: false },
    setupMiddlewares: (middlewares) => [listingApps([app], () => remotesOf(target)), ...middlewares],
    // Whatever the remote's own build does not hold.
    proxy: [{ pathFilter: () => true, target, changeOrigin: true, on: { proxyReq: speakAs(target) } }],
  });
  console.log(`${app} is ready, inside ${target}, at http://localhost:${port}`);
  return [pages];
}

async function expectInstallationAt(url) {
  try {
    await remotesOf(url);
  } catch (error) {
    console.error(`No Chalkpost answers at CHALKPOST_URL (${url}): ${error.cause?.message || error.message}`);
    process.exit(1);
  }
}

/** Only for this server's own pages. What any other site sends keeps its origin, and is refused. */
function speakAs(installation) {
  const own = [`http://localhost:${port}`, `http://${host}:${port}`];
  return (outgoing, { headers }) => {
    if (own.includes(headers.origin)) outgoing.setHeader('origin', installation);
  };
}
