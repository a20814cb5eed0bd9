import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { parse as parseQuery } from 'node:querystring';
import type { Settings } from '@chalkpost/config';
import { limits } from '@chalkpost/contract';
import { Metrics } from '@chalkpost/host';
import { Progress } from '@chalkpost/projections';
import { Invalid } from '@chalkpost/rules';
import { log, withCorrelation } from '@chalkpost/runtime';
import files from '@fastify/static';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { describeApi } from './openapi';
import { ProblemFilter, type SendError } from './problems';
import { protect } from './protection';
import { refuseWhileRefilling } from './refill-gate';
import { limitRequestSize } from './request-size';
import { dropSlowClients } from './slow-clients';
import { HEADER_BYTES, refuseUnreadable } from './unreadable-requests';
import { RequestValidation } from './validation';

/** What the HTTP layer needs to know of the features above it. */
export interface HttpOptions {
  /** Holds the built shell, remotes and API viewer, each in a folder of its name. */
  webRoot: string;
  /** Routes that get a JSON body as the bytes that came. */
  rawBodyRoutes: string[];
  /** Routes whose URL-encoded form can repeat a field, which then comes as a list. */
  listFormRoutes: string[];
  setUpUploads: (fastify: FastifyInstance) => Promise<void>;
  sendError: SendError;
}

export function httpAdapter({ trustedProxies }: Settings, { sendError }: HttpOptions): FastifyAdapter {
  return new FastifyAdapter({
    bodyLimit: limits.bodyBytes,
    http: { maxHeaderSize: HEADER_BYTES },
    clientErrorHandler: refuseUnreadable,
    trustProxy: trustedProxies.length > 0 && trustedProxies,
    schemaController: { compilersFactory: { buildValidator: noSchemas, buildSerializer: noSchemas } },
    genReqId: () => randomUUID(),
    frameworkErrors: (_error: Error, _request: FastifyRequest, reply: FastifyReply) =>
      sendError(reply, new Invalid('The address is not well formed')),
  });
}

/** Nest validates requests, so Fastify need not spend a tenth of a second of each start on loading its own compilers. */
function noSchemas(): never {
  throw new Error('Routes take DTO classes, and no Fastify schemas');
}

export async function setUpHttp(
  app: NestFastifyApplication,
  settings: Settings,
  { webRoot, rawBodyRoutes, listFormRoutes, setUpUploads, sendError }: HttpOptions,
): Promise<void> {
  const fastify = app.getHttpAdapter().getInstance();
  app.useGlobalFilters(new ProblemFilter(sendError));
  app.useGlobalPipes(new RequestValidation());
  parseJson(app, fastify, rawBodyRoutes);
  parseForms(app, listFormRoutes);
  observeRequests(fastify, app.get(Metrics));
  dropSlowClients(fastify);
  limitRequestSize(fastify, sendError);
  await protect(fastify, settings);
  refuseWhileRefilling(fastify, app.get(Progress));
  await setUpUploads(fastify);
  await serveFiles(fastify, webRoot);

  fastify.get('/api/docs/', (_, reply) => reply.redirect('/api/docs'));
  let document: string | undefined;
  fastify.get('/api/v1/openapi.json', (_, reply) =>
    reply.type('application/json').send((document ??= JSON.stringify(describeApi(app)))),
  );
}

/** Many clients name JSON as the type of every request, also of one that has no body. */
function parseJson(app: NestFastifyApplication, fastify: FastifyInstance, rawBodyRoutes: string[]): void {
  const parse = fastify.getDefaultJsonParser('error', 'error');
  app.useBodyParser('application/json', {}, (request, body: Buffer, done) => {
    if (rawBodyRoutes.includes((request as FastifyRequest).routeOptions.url ?? '')) done(null, body);
    else if (body.length === 0) done(null, undefined);
    else void parse(request as FastifyRequest, body.toString(), done);
  });
}

function parseForms(app: NestFastifyApplication, listFormRoutes: string[]): void {
  app.useBodyParser('application/x-www-form-urlencoded', {}, (request, body: Buffer, done) => {
    const hasLists = listFormRoutes.includes((request as FastifyRequest).routeOptions.url ?? '');
    const text = body.toString();
    done(
      null,
      hasLists ? parseQuery(text, '&', '=', { maxKeys: 0 }) : Object.fromEntries(new URLSearchParams(text)),
    );
  });
}

/** By route and never by address: addresses hold students' links, sign-in tokens and searched names. */
function observeRequests(fastify: FastifyInstance, metrics: Metrics): void {
  const durations = metrics.histogram('chalkpost_http_request_seconds', 'Time to answer.', [
    'method',
    'route',
    'status',
  ]);
  fastify.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id);
    done();
  });
  fastify.addHook('preHandler', (request, _reply, done) => withCorrelation(request.id, done));
  fastify.addHook('onResponse', ({ id, method, routeOptions }, { statusCode, elapsedTime }, done) => {
    const labels = { method, route: routeOptions.url ?? 'none', status: statusCode };
    durations.observe(labels, elapsedTime / 1000);
    log.debug({ correlationId: id, ...labels, ms: Math.round(elapsedTime) }, 'Answered');
    done();
  });
}

async function serveFiles(fastify: FastifyInstance, webRoot: string): Promise<void> {
  const folders = {
    '/assets/': 'shell/assets',
    '/home-screen/': 'shell/home-screen',
    '/remotes/': '.',
    '/api/docs/': 'api-docs',
  };
  for (const [prefix, folder] of Object.entries(folders)) {
    await fastify.register(files, {
      prefix,
      root: join(webRoot, folder),
      decorateReply: false,
      index: false,
      preCompressed: true,
      cacheControl: false,
      // The name of a file under `assets` holds a hash of its content.
      setHeaders: (reply, path) => {
        const hashed = /[\\/]assets[\\/]/.test(path.slice(webRoot.length));
        reply.header('cache-control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache');
      },
    });
  }
}
