import type { Routes } from '@chalkpost/api-client';
import { HttpResponse, type HttpHandler, type RequestHandlerOptions } from 'msw';
import { createOpenApiHttp, type PathsFor } from 'openapi-msw';

/** A handler whose path, parameters, body or response the OpenAPI document does not describe fails to compile. */
export const http = createOpenApiHttp<Routes>({ baseUrl: '*/api/v1' });

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

/** A handler may throw this, as well as return it. */
export function problem(status: number, detail: string, more: object = {}): Response {
  const headers = { 'content-type': 'application/problem+json' };
  const body = { type: 'about:blank', title: detail, status, code: 'mock', detail, ...more };
  return HttpResponse.json(body, { status, headers });
}

/** A handler that answers one route with a problem. */
export function refuse<Verb extends Method>(
  method: Verb,
  path: PathsFor<(typeof http)[Verb]> & string,
  status: number,
  detail: string,
  options?: RequestHandlerOptions,
): HttpHandler {
  const pattern = `*/api/v1${path.replace(/\{(\w+)\}/g, ':$1')}`;
  return http.untyped[method](pattern, () => problem(status, detail), options);
}
