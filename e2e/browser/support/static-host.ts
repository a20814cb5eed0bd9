import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

const types: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** A team's own web server, on another origin, with the headers that the manual asks for. */
export class StaticHost {
  state: 'up' | 'dead' | 'stalled' = 'up';
  readonly served: string[] = [];
  private readonly releases = new Map<string, string>();
  private readonly server = createServer((request, response) => void this.answer(request, response));

  async start(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Answers with the address of the release's manifest. */
  upload(release: string, folder: string): string {
    this.releases.set(release, folder);
    return `${this.origin}/static/${release}/mf-manifest.json`;
  }

  remove(release: string): void {
    this.releases.delete(release);
  }

  async stop(): Promise<void> {
    this.server.close().closeAllConnections();
    await once(this.server, 'close');
  }

  private async answer(request: IncomingMessage, response: ServerResponse) {
    if (this.state === 'dead') request.destroy();
    if (this.state !== 'up') return;

    const { pathname } = new URL(request.url ?? '', this.origin);
    const [, release = '', file = ''] = /^\/static\/([^/]+)\/(.+)$/.exec(pathname) ?? [];
    const folder = this.releases.get(release);
    const body = folder && (await readFile(join(folder, file)).catch(() => undefined));
    response.setHeader('access-control-allow-origin', '*');
    if (!body) return response.writeHead(404).end();

    this.served.push(pathname);
    response.setHeader('content-type', types[extname(file)] ?? 'application/octet-stream');
    response.setHeader(
      'cache-control',
      file.startsWith('assets/') ? 'max-age=31536000, immutable' : 'no-cache',
    );
    response.end(body);
  }
}
