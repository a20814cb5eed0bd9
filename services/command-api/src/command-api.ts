import { join } from 'node:path';
import { BillingUnavailable } from '@chalkpost/billing';
import type { Settings } from '@chalkpost/config';
import { FileRemoved } from '@chalkpost/homework';
import type { Service } from '@chalkpost/host';
import type { INestApplication } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { FirstInvitation } from './auth/sign-up/first-invitation';
import { WEBHOOK_ROUTE } from './billing/webhook.controller';
import { CommandApiModule } from './command-api.module';
import { sendFailure } from './homework/students/page/failure-page';
import { HttpRefusal, sendProblem, toProblem } from './http/problems';
import { httpAdapter, setUpHttp, type HttpOptions } from './http/set-up-http';
import { leaveUploadsUnread } from './http/streamed-bodies';
import { MailboxAccess } from './site/mailbox/mailbox-access';

/** Once built, the browser's files are in `web`, beside this bundle's folder. */
export const BUILT_WEB_ROOT = join(import.meta.dirname, '..', 'web');

export function commandApi(webRoot = BUILT_WEB_ROOT): Service {
  const http: HttpOptions = {
    webRoot,
    rawBodyRoutes: [WEBHOOK_ROUTE],
    listFormRoutes: ['/s/*'],
    setUpUploads: leaveUploadsUnread,
    sendError,
  };
  return {
    name: 'command-api',
    module: CommandApiModule.serving(webRoot),
    site: {
      adapter: (settings) => httpAdapter(settings, http),
      setUp: (app, settings) => setUpHttp(app, settings, http),
      greeting,
    },
  };
}

/** A student has a browser and no app to show a problem document. */
function sendError(reply: FastifyReply, thrown: unknown): void {
  const error = withStatus(thrown);
  if (reply.request.url.startsWith('/s/')) void sendFailure(reply, toProblem(error));
  else sendProblem(reply, error);
}

/** The contexts know no HTTP, so their refusals that need a status of their own get it here. */
function withStatus(error: unknown): unknown {
  if (error instanceof BillingUnavailable) return new HttpRefusal(503, error.code, error.message);
  if (error instanceof FileRemoved) return new HttpRefusal(410, error.code, error.message);
  return error;
}

function greeting(app: INestApplication, { publicUrl, studentLinks }: Settings): string {
  const { token } = app.get(MailboxAccess);
  const lines = [`Chalkpost is ready at ${publicUrl}${token ? `/?token=${token}` : ''}`];
  const { link } = app.get(FirstInvitation);
  if (link)
    lines.push(`There is no account yet, and sign-up is by invitation. Make the first one at ${link}`);
  if (token)
    lines.push(`Until SMTP_URL is set, mail stays in the local mailbox: ${publicUrl}/mailbox?token=${token}`);
  if (!studentLinks)
    lines.push(
      'PUBLIC_URL points at this machine, so mail to students has no link and asks for a reply instead.',
    );
  return lines.join('\n');
}
