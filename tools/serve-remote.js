// Serves one remote from memory, inside an installation that supplies the shell, the API and the other remotes.
// That is the one at CHALKPOST_URL, or else one that is built once and started here.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { client, host, listingApps, remotesOf, serveApps, startServer, stopServer } from './dev-server.js';
import { freePort } from './free-port.js';

if (existsSync('.env')) process.loadEnvFile();

const { values, positionals } = parseArgs({ options: { port: { type: 'string' } }, allowPositionals: true });
const [app] = positionals;
const port = Number(values.port);
const given = process.env.CHALKPOST_URL;

if (given) await expectInstallationAt(given);
else buildInstallation();

const serverPort = await freePort();
const target = given ? new URL(given).origin : `http://${host}:${serverPort}`;
const pages = await serveApps([app], {
  port,
  // The installation's security policy refuses the overlay's styles. Errors show in the terminal.
  client: { ...client, overlay: false },
  setupMiddlewares: (middlewares) => [listingApps([app], () => remotesOf(target)), ...middlewares],
  proxy: [
    {
      // Whatever the remote's own build does not hold.
      pathFilter: () => true,
      target,
      ...(given && { changeOrigin: true, on: { proxyReq: speakAsInstallation } }),
    },
  ],
});

const server = given ? undefined : startServer(serverPort, port).once('exit', (code) => stop(code ?? 0));
if (given) console.log(`${app} is ready, inside ${target}, at http://localhost:${port}`);
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop(0));

async function expectInstallationAt(url) {
  try {
    await remotesOf(url);
  } catch (error) {
    console.error(`No Chalkpost answers at CHALKPOST_URL (${url}): ${error.cause?.message || error.message}`);
    process.exit(1);
  }
}

function buildInstallation() {
  const build = (projects) =>
    spawnSync(`npx nx run-many -t build -p ${projects.join(' ')}`, { shell: true, stdio: 'inherit' })
      .status === 0;
  if (!build(['cli', 'shell'])) process.exit(1);
  const others = readdirSync('apps').filter((other) => other.endsWith('-mfe') && other !== app);
  if (!build(others)) console.warn("Another team's remote does not build. Only its pages will be missing.");
}

/** Only for this server's own pages. What any other site sends keeps its origin, and is refused. */
function speakAsInstallation(outgoing, { headers }) {
  const own = [`http://localhost:${port}`, `http://${host}:${port}`];
  if (own.includes(headers.origin)) outgoing.setHeader('origin', target);
}

async function stop(code) {
  process.exitCode ??= code;
  await Promise.all([pages.stop(), stopServer(server)]);
}
