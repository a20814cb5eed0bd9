import { isLoopback, type Settings } from '@chalkpost/config';
import helmet from '@fastify/helmet';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { HttpRefusal, sendProblem } from './problems';

/** On this machine alone, `localhost` and `127.0.0.1` are the same site. */
export function trustedOrigins({ publicUrl }: Settings): string[] {
  if (!isLoopback(publicUrl)) return [publicUrl];
  const alias = (hostname: string): string => Object.assign(new URL(publicUrl), { hostname }).origin;
  return [publicUrl, alias('localhost'), alias('127.0.0.1'), alias('[::1]')];
}

/** The headers that every response carries, and the guard against requests that another site makes a browser send. */
export async function protect(fastify: FastifyInstance, settings: Settings): Promise<void> {
  await fastify.register(helmet, {
    // Pages replace this with a policy that allows what they need.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
    },
    referrerPolicy: { policy: 'same-origin' },
    frameguard: { action: 'deny' },
    hsts: settings.publicUrl.startsWith('https:') && { includeSubDomains: false },
  });

  const origins = trustedOrigins(settings);
  fastify.addHook('onRequest', (request, reply, done) => {
    reply.header('cache-control', 'no-store');
    if (!isForged(request, origins)) return done();
    const detail = `This request came from another site. Open Chalkpost at ${settings.publicUrl}.`;
    sendProblem(reply, new HttpRefusal(403, 'cross-site', detail));
  });
}

/** Browsers say where a request comes from, and no page can change that. Programs say nothing, and pass. */
function isForged({ method, routeOptions, headers }: FastifyRequest, origins: string[]): boolean {
  const usesCookie = routeOptions.url?.startsWith('/api/');
  if (!usesCookie || ['GET', 'HEAD', 'OPTIONS'].includes(method)) return false;
  if (headers.origin !== undefined) return !origins.includes(headers.origin);
  return !['same-origin', 'none', undefined].includes(headers['sec-fetch-site']);
}

/** No inline script or style and no eval. Code comes from here and from where the remotes are deployed. */
export function appPolicy(manifests: string[] = []): string {
  const sources = sourcesOf(manifests);
  return [
    `default-src ${sources}`,
    `script-src ${sources}`,
    `img-src ${sources} data:`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** For the workers that decode students' files. They may run WebAssembly, and may load nothing but scripts. */
export function workerPolicy(manifests: string[]): string {
  return `default-src 'none'; script-src ${sourcesOf(manifests)} 'wasm-unsafe-eval'`;
}

function sourcesOf(manifests: string[]): string {
  const hosts = manifests.flatMap((url) => (URL.canParse(url) ? [new URL(url).origin] : []));
  return ["'self'", ...new Set(hosts)].join(' ');
}
