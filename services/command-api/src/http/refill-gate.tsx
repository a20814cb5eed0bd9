import type { Progress } from '@chalkpost/projections';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { sendPage } from './pages/page';
import { HttpRefusal, sendProblem } from './problems';

/**
 * Whole prefixes, so that a new route cannot respond from part of the data by mistake. Signing in, handing in and
 * unsubscribing need no read table, and go on.
 */
const NEEDS_READ_TABLES = /^\/(api\/v1\/(?!openapi\.json$)|calendar\/|session\.json$|s\/:token\/all$)/;
const SHELL = /^\/?\*$/;

const RELOAD_AFTER = 2;
/** A refresh by `meta` would not load an address with a fragment again, and an auditor's link has one. */
const reload = `setTimeout(()=>location.reload(),${RELOAD_AFTER * 1000})`;

/** Responds with 503 while the read tables are being refilled, after an upgrade or a restore. */
export function refuseWhileRefilling(fastify: FastifyInstance, progress: Progress): void {
  fastify.addHook('onRequest', async (request, reply) => {
    const route = request.routeOptions.url ?? '';
    const isPageLoad = wantsPage(request) && SHELL.test(route);
    if (!isPageLoad && !NEEDS_READ_TABLES.test(route)) return;
    // With the database unavailable the shell still loads, and says so itself.
    const percent = await progress.refilling().catch((error: unknown) => {
      if (!isPageLoad) throw error;
    });
    if (percent === undefined) return;
    if (wantsPage(request) || route.startsWith('/s/')) await sendProgressPage(reply, percent);
    else sendProblem(reply, afterCatchUp(percent));
    return reply;
  });
}

function wantsPage({ method, headers }: FastifyRequest): boolean {
  return method === 'GET' && (headers.accept?.includes('text/html') ?? false);
}

function afterCatchUp(percent: number): HttpRefusal {
  const detail = `Chalkpost is catching up after maintenance, and is ${percent}% done. Please try again in a moment.`;
  return new HttpRefusal(503, 'catching-up', detail);
}

function sendProgressPage(reply: FastifyReply, percent: number): Promise<void> {
  const title = 'Chalkpost is catching up';
  return sendPage(
    reply.status(503).header('retry-after', RELOAD_AFTER),
    title,
    <section className="card">
      <h1>{title}</h1>
      <p>
        After maintenance, the pages are being brought up to date. This one goes on by itself when they are.
      </p>
      <progress max={100} value={percent} aria-labelledby="done" />
      <p id="done" className="soft">
        {percent}% done
      </p>
      <noscript
        dangerouslySetInnerHTML={{ __html: `<meta http-equiv="refresh" content="${RELOAD_AFTER}">` }}
      />
    </section>,
    { script: { source: reload, loads: [] } },
  );
}
