import { request } from 'node:https';
import { pushKeys, Secret, Settings, type PushKeys } from '@chalkpost/config';
import { Clock, log } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { generateRequestDetails } from 'web-push';
import type { PushSubscription } from '../account/account-events.rules';
import { isPushEndpoint } from './push-subscriptions.rules';
import { vapidSubject } from './vapid-subject';

const TIME_LIMIT = 10_000;
/** How long the service keeps a push for a browser that is closed, in seconds. */
const KEEP_FOR = 12 * 60 * 60;

/** `gone` ends the subscription, and only `busy` is worth another try. */
export type PushAnswer = 'accepted' | 'gone' | 'refused' | 'busy';

/** Posts one encrypted message to one browser's push service. */
@Injectable()
export class PushService {
  private readonly vapidDetails: PushKeys & { subject: string };

  constructor(
    private readonly clock: Clock,
    secret: Secret,
    settings: Settings,
  ) {
    this.vapidDetails = { subject: vapidSubject(settings), ...pushKeys(secret) };
  }

  async send({ endpoint, ...keys }: PushSubscription, payload: string): Promise<PushAnswer> {
    // The endpoint may have been stored by a release that allowed other hosts, or have come from a backup.
    if (!isPushEndpoint(endpoint)) return 'gone';
    const options = { vapidDetails: this.vapidDetails, TTL: KEEP_FOR };
    const { headers, body } = generateRequestDetails({ endpoint, keys }, payload, options);
    const status = await this.post(endpoint, headers, body);
    if (status >= 200 && status < 300) return 'accepted';
    if (status === 404 || status === 410) return 'gone';
    log.warn({ status, host: new URL(endpoint).hostname }, 'A push was not accepted');
    return status === 0 || status === 429 || status >= 500 ? 'busy' : 'refused';
  }

  /**
   * Returns the HTTP status, or 0 if there was no response. It follows no redirect. The library's own request
   * is not used, because it limits only the time between packets, and reads a response of any length.
   */
  private post(endpoint: string, headers: Record<string, string>, body: Buffer): Promise<number> {
    return new Promise((resolve) => {
      const posting = request(endpoint, { method: 'POST', headers }, (response) => {
        resolve(response.statusCode ?? 0);
        response.resume();
      });
      const cancel = this.clock.at(this.clock.now() + TIME_LIMIT, () => posting.destroy());
      posting.on('close', cancel);
      posting.on('error', () => resolve(0));
      posting.end(body);
    });
  }
}
