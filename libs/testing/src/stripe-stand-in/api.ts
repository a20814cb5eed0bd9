import type { FastifyInstance, FastifyRequest } from 'fastify';
import { DAY, type Account } from './account';
import { ApiError } from './api-error';
import { expireOldSessions } from './checkout';
import { readForm } from './form';
import { routes } from './routes';

interface Call {
  Params: { id?: string };
  Body: string | undefined;
}

/** The API that the SDK talks to, with its keys and its idempotency. */
export function serveApi(server: FastifyInstance, account: Account): void {
  const remembered = new Map<string, { asked: string; answer: string; until: number }>();

  /** As at Stripe, a request that is refused for its parameters does not use up its key. */
  function once({ headers, method, url, body }: FastifyRequest<Call>, work: () => string): string {
    const key = headers['idempotency-key'];
    if (method !== 'POST' || typeof key !== 'string') return work();
    const asked = `${url} ${body}`;
    const first = remembered.get(key);
    if (first && first.until > account.now()) {
      if (first.asked === asked) return first.answer;
      throw new ApiError(
        'Keys for idempotent requests can only be used with the same parameters they were first used with.',
        { type: 'idempotency_error' },
      );
    }
    const answer = work();
    remembered.set(key, { asked, answer, until: account.now() + DAY });
    return answer;
  }

  for (const [name, route] of Object.entries(routes)) {
    const [method = '', url = ''] = name.split(' ');
    server.route<Call>({
      method,
      url,
      handler(request, reply) {
        if (account.away)
          throw new ApiError('Something went wrong on Stripe’s end.', { type: 'api_error' }, 500);
        if (request.headers.authorization !== `Bearer ${account.secretKey}`)
          throw new ApiError('Invalid API Key provided.', {}, 401);
        const sent = readForm(request.body ?? new URL(request.url, account.url).search);
        if ('expand' in sent) throw new ApiError('The stand-in expands nothing.', { param: 'expand' });
        expireOldSessions(account);
        const answer = once(request, () => JSON.stringify(route(account, sent, request.params.id ?? '')));
        return reply.type('application/json').send(answer);
      },
    });
  }
}
