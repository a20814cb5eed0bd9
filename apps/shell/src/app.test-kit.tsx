import { http, mockApi, visitApp } from '@chalkpost/web-testing';
import { App } from './app';
import { shellQueryClient } from './session/query-client';

type Route = `${'GET' | 'POST'} ${string}`;

export function visitShell(to: string): Promise<void> {
  return visitApp(<App />, to, shellQueryClient);
}

/** Mocks a route under `/api/auth`, such as `GET devices`. The OpenAPI document has none of them. */
export function answerAuth(route: Route, body: object = {}, status = 200): void {
  const [method, path] = route.split(' ');
  const handle = method === 'GET' ? http.untyped.get : http.untyped.post;
  mockApi.use(handle(`*/api/auth/${path}`, () => Response.json(body, { status })));
}

export function refuseAuth(route: Route, code: string, message = code): void {
  answerAuth(route, { code, message }, 403);
}
