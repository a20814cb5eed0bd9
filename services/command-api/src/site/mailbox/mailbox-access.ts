import { timingSafeEqual } from 'node:crypto';
import { Secret } from '@chalkpost/config';
import { LocalMailbox, Mailer } from '@chalkpost/mail';
import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';

const COOKIE = /(?:^|;\s*)chalkpost-mailbox=([\w-]+)/;
const YEAR = 365 * 24 * 60 * 60;

/** The local mailbox holds sign-in links, so it opens only for whoever has seen the address printed at start. */
@Injectable()
export class MailboxAccess {
  /** Missing when mail goes to a server. */
  readonly token?: string;

  constructor(secret: Secret, mailer: Mailer) {
    if (mailer instanceof LocalMailbox) this.token = secret.keyFor('mailbox').subarray(0, 16).toString('hex');
  }

  /** Moves a token from the address into a cookie, and returns whether it did. */
  admit(request: FastifyRequest, reply: FastifyReply): boolean {
    if (!this.matches((request.query as { token?: unknown }).token)) return false;
    reply.header(
      'set-cookie',
      `chalkpost-mailbox=${this.token}; Path=/mailbox; Max-Age=${YEAR}; HttpOnly; SameSite=Lax`,
    );
    return true;
  }

  allows(request: FastifyRequest): boolean {
    return this.matches(COOKIE.exec(request.headers.cookie ?? '')?.[1]);
  }

  private matches(given: unknown): boolean {
    if (!this.token || typeof given !== 'string') return false;
    const [offered, expected] = [Buffer.from(given), Buffer.from(this.token)];
    return offered.length === expected.length && timingSafeEqual(offered, expected);
  }
}
