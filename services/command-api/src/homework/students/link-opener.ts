import { StudentLinks, unsubscriberOf, type StudentHomework, type StudentLink } from '@chalkpost/homework';
import { NotFound } from '@chalkpost/rules';
import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { FastifyReply } from 'fastify';
import { RequestRateLimiter } from '../../http/rate-limits/request-rate-limiter';
import { OpenLink } from './open-link';

@Injectable()
export class LinkOpener {
  constructor(
    private readonly links: StudentLinks,
    private readonly queries: QueryBus,
    private readonly limiter: RequestRateLimiter,
  ) {}

  /** Throws `NotFound` unless the token is ours, and has not been replaced. The request counts against the link. */
  async open(token: string, reply: FastifyReply): Promise<StudentHomework> {
    const link = this.links.read(token);
    if (!link) throw new NotFound('Homework');
    const key = `${link.instanceId} ${link.personId} ${link.purpose} ${link.generation}`;
    this.limiter.count(reply.request.method === 'POST' ? 'linkPosts' : 'linkReads', key, reply);
    return this.again(link);
  }

  /** For a link that this request has opened. */
  again(link: StudentLink): Promise<StudentHomework> {
    return this.queries.execute(new OpenLink(link));
  }

  /** Like `open`, for what an unsubscribe link may not see. */
  async openToRead(token: string, reply: FastifyReply): Promise<StudentHomework> {
    const homework = await this.open(token, reply);
    if (unsubscriberOf(homework.link)) throw new NotFound('Homework');
    return homework;
  }
}
