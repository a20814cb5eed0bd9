import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Settings } from '@chalkpost/config';
import { MailHealth } from '@chalkpost/mail';
import type { Listing } from '@chalkpost/remote-manifest';
import { Controller, Get, Inject, NotFoundException, Req, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { appPolicy, workerPolicy } from '../../http/protection';
import { MailboxAccess } from '../mailbox/mailbox-access';
import { preloadLinks } from './preload-links';
import { Remotes } from './remotes';

export const WEB_ROOT = Symbol('web root');

/** What a browser needs before anyone has signed in. */
@ApiExcludeController()
@Controller()
export class FrontEndController {
  constructor(
    @Inject(WEB_ROOT) private readonly webRoot: string,
    private readonly settings: Settings,
    private readonly remotes: Remotes,
    private readonly mailboxAccess: MailboxAccess,
    private readonly mailHealth: MailHealth,
  ) {}

  @Get('remotes.json')
  async listings(): Promise<Listing[]> {
    return (await this.remotes.current()).remotes.map(({ listing }) => listing);
  }

  @Get('installation.json')
  async installation(): Promise<object> {
    const { smtpUrl, studentLinks, supportEmail, replies, signUp, oidc } = this.settings;
    // The rest is also needed while the database is unavailable.
    const problem = smtpUrl && (await this.mailHealth.problem().catch(() => undefined));
    return {
      mail: smtpUrl ? 'smtp' : 'mailbox',
      mailIsStopped: problem !== undefined,
      studentLinks,
      supportEmail,
      repliesAreRead: replies !== undefined,
      signUp,
      sso: oidc?.name,
    };
  }

  /** A service worker's scope is the folder that it is served from. It only shows pushes, and fetches nothing. */
  @Get('service-worker.js')
  async serviceWorker(@Res() reply: FastifyReply): Promise<void> {
    const script = await readFile(join(this.webRoot, 'shell', 'service-worker.js'));
    await reply.header('cache-control', 'no-cache').type('text/javascript; charset=utf-8').send(script);
  }

  /** A worker takes its policy from its first script, and not from the page. */
  @Get('worker.js')
  async worker(@Res() reply: FastifyReply): Promise<void> {
    const script = await readFile(join(this.webRoot, 'shell', 'worker.js'));
    const { remotes } = await this.remotes.current();
    await reply
      .header('content-security-policy', workerPolicy(remotes.map(({ listing }) => listing.entry)))
      .header('cache-control', 'no-cache')
      .type('text/javascript; charset=utf-8')
      .send(script);
  }

  /** For the devices that have no font for mathematics. */
  @Get('fonts/math.woff2')
  async mathFont(@Res() reply: FastifyReply): Promise<void> {
    const packages = createRequire(import.meta.url);
    const font = await readFile(
      packages.resolve('@fontsource/noto-sans-math/files/noto-sans-math-latin-400-normal.woff2'),
    );
    await reply.header('cache-control', 'public, max-age=31536000').type('font/woff2').send(font);
  }

  @Get('api/docs')
  async apiDocs(@Res() reply: FastifyReply): Promise<void> {
    await this.sendPage(reply, await this.pageOf('api-docs'), appPolicy());
  }

  /** The shell does its own routing, its 404 page included. */
  @Get('*')
  async shell(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    if (/^\/(api|calendar|remotes|webhooks)\/|^\/(metrics|favicon\.ico|robots\.txt)$/.test(request.url))
      throw new NotFoundException();
    if (this.mailboxAccess.admit(request, reply)) await reply.redirect('/', 303);
    else await this.sendShell(reply, request.url);
  }

  private async sendShell(reply: FastifyReply, address: string): Promise<void> {
    const [page, deployment] = await Promise.all([this.pageOf('shell'), this.remotes.current()]);
    const links = preloadLinks(deployment, address);
    await this.sendPage(
      reply,
      page.replace('</head>', (end) => links + end),
      appPolicy(deployment.remotes.map(({ listing }) => listing.entry)),
    );
  }

  private pageOf(folder: string): Promise<string> {
    return readFile(join(this.webRoot, folder, 'index.html'), 'utf8');
  }

  private async sendPage(reply: FastifyReply, page: string, policy: string): Promise<void> {
    await reply
      .header('content-security-policy', policy)
      .header('cache-control', 'no-cache')
      .type('text/html; charset=utf-8')
      .send(page);
  }
}
