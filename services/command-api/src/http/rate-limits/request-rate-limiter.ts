import { Settings } from '@chalkpost/config';
import { counted } from '@chalkpost/contract';
import { Clock } from '@chalkpost/runtime';
import { Global, Injectable, Module } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { HttpRefusal } from '../problems';
import { TokenBuckets, type Rate } from './token-buckets';

const rates = {
  /** Each by account, and apart, so that a script that runs wild does not lock its teacher out. */
  browser: { burst: 5_000, perSecond: 100 },
  program: { burst: 3_000, perSecond: 50 },
  auditor: { burst: 600, perSecond: 5 },
  /** By client. Only failures count, so those who share its address go on working. */
  signedOut: { burst: 300, perSecond: 1 },
  /** Each by link, since a whole school may have one address. */
  linkReads: { burst: 300, perSecond: 5 },
  linkPosts: { burst: 120, perSecond: 0.5 },
  /** By person. It adds to the teacher's roster, and unsubscribing is never refused. */
  resubscribing: { burst: 10, perSecond: 1 / 3_600 },
} satisfies Record<string, Rate>;

/**
 * Limits requests to `/api/v1` and to students' links. It counts in this process alone, so that a request
 * costs no round trip.
 */
@Injectable()
export class RequestRateLimiter {
  private readonly buckets = new Map(
    Object.entries(rates).map(([name, rate]) => [name, new TokenBuckets(rate)]),
  );

  constructor(
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** Throws once `key` is past the rate. */
  count(rate: keyof typeof rates, key: string, reply: FastifyReply): void {
    const seconds = this.settings.rateLimits && this.buckets.get(rate)?.take(key, this.clock.now());
    if (!seconds) return;
    reply.header('retry-after', seconds);
    const wait = seconds < 120 ? counted(seconds, 'second') : counted(Math.ceil(seconds / 60), 'minute');
    throw new HttpRefusal(429, 'rate-limited', `Too many requests. Please try again in ${wait}.`);
  }
}

@Global()
@Module({ providers: [RequestRateLimiter], exports: [RequestRateLimiter] })
export class RateLimitsModule {}
