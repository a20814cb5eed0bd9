import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';

const agent = new Agent({ keepAlive: true });

export const CLIENTS = 32;

export interface Caller {
  url: string;
  cookie: string;
}

/**
 * `fetch` would use as much CPU as the server under test. A 202 counts as a failure, since the result is not
 * readable yet.
 */
export function call(
  { url, cookie }: Caller,
  method: string,
  path: string,
  body?: object | string,
): Promise<string> {
  return new Promise((resolve, reject) => {
    const isFile = typeof body === 'string';
    const type = isFile ? 'application/octet-stream' : 'application/json';
    const headers = { cookie, ...(body && { 'content-type': type }) };
    request(
      `${url}${path.startsWith('/s/') ? '' : '/api/v1'}${path}`,
      { agent, method, headers },
      (response) => {
        const { statusCode } = response;
        text(response).then((answer) => {
          if (statusCode === 200 || statusCode === 201) resolve(answer);
          else reject(new Error(`${method} ${path} answered ${statusCode}: ${answer}`));
        }, reject);
      },
    )
      .on('error', reject)
      .end(isFile ? body : JSON.stringify(body));
  });
}
