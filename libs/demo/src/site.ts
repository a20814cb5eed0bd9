import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';

/** The demo's own server, as a browser reaches it: over HTTP, with the teacher's cookie once there is one. */
export class Site {
  private readonly origin: string;
  private cookie = '';

  /** Calls go to the very address that is bound, since `localhost` could also be another program's. */
  constructor(server: Server) {
    const { address, family, port } = server.address() as AddressInfo;
    const reachable = { '0.0.0.0': '127.0.0.1', '::': '::1' }[address] ?? address;
    this.origin = `http://${family === 'IPv6' ? `[${reachable}]` : reachable}:${port}`;
  }

  async auth(action: string, body: object): Promise<void> {
    const { headers } = await this.send('POST', `/api/auth/${action}`, json(body));
    this.cookie = headers
      .getSetCookie()
      .map((cookie) => cookie.split(';')[0])
      .join('; ');
  }

  /** Returns the id of what was created or changed. */
  async command(method: 'POST' | 'PATCH', path: string, body: object = {}): Promise<string> {
    const { text } = await this.send(method, `/api/v1${path}`, body instanceof Blob ? body : json(body));
    return (JSON.parse(text) as { id: string }).id;
  }

  upload(file: File): Promise<string> {
    return this.command('POST', `/files?name=${encodeURIComponent(file.name)}`, file);
  }

  async list<Item>(path: string): Promise<Item[]> {
    return (JSON.parse((await this.send('GET', `/api/v1${path}`)).text) as { items: Item[] }).items;
  }

  /** Opens a link from a mail, or posts a form to it. */
  async follow(link: string, form?: FormData | URLSearchParams): Promise<void> {
    const { pathname, search } = new URL(link);
    await this.send(form ? 'POST' : 'GET', pathname + search, form);
  }

  private async send(
    method: string,
    path: string,
    body?: RequestInit['body'],
  ): Promise<{ headers: Headers; text: string }> {
    const headers = path.startsWith('/api/v1/') ? { cookie: this.cookie } : undefined;
    const response = await fetch(this.origin + path, { method, headers, body, redirect: 'manual' });
    const text = await response.text();
    if (response.status >= 400) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
    return { headers: response.headers, text };
  }
}

function json(body: object): Blob {
  return new Blob([JSON.stringify(body)], { type: 'application/json' });
}
