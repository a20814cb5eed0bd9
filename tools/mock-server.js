// Answers a development server's requests from `libs/web/mock-api`.
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { pathToFileURL } from 'node:url';
import { rspack } from '@rspack/core';
import { nodeBundle } from './rspack/node.js';

const serverPaths = /^\/(api\/|preview-frame|(session|installation)\.json)/;

/** A change to the mock API's source starts it afresh. `name` keeps apart the builds of servers that run at once. */
export function serveMockApi(name) {
  const config = nodeBundle({
    entry: { main: './libs/web/mock-api/src/index.ts' },
    folder: `mock-api/${name}`,
  });
  config.output.library = { type: 'module' };
  const bundle = pathToFileURL(join(config.output.path, 'main.js'));

  let onBuilt;
  let mockApi = new Promise((resolve) => (onBuilt = resolve));
  const watcher = rspack(config).watch({}, (error, stats) => {
    if (error || stats.hasErrors()) return console.error(error ?? stats.toString('errors-only'));
    mockApi = import(`${bundle}?${stats.hash}`).then(({ MockApi }) => new MockApi());
    mockApi.then(onBuilt, console.error);
  });

  async function answer(incoming, outgoing) {
    const response = await (await mockApi).answer(toRequest(incoming));
    if (response.status === 501) console.warn((await response.clone().json()).detail);
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    // A page that is closed ends its live stream early, which is no fault.
    await pipeline(response.body ?? [], outgoing).catch(() => undefined);
  }

  return {
    middleware: (incoming, outgoing, next) =>
      serverPaths.test(incoming.url) ? answer(incoming, outgoing).catch(next) : next(),
    stop: () => new Promise((resolve) => watcher.close(resolve)),
  };
}

function toRequest(incoming) {
  const { method, url, headers } = incoming;
  const body = method === 'GET' || method === 'HEAD' ? undefined : Readable.toWeb(incoming);
  return new Request(new URL(url, 'http://localhost'), { method, headers, body, duplex: 'half' });
}
