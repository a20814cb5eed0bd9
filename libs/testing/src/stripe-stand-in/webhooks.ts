import Stripe from 'stripe';
import type { StripeEvent } from './objects';

/** Sends events one at a time, and once: a test that wants one late, twice or out of order delivers it so. */
export class Webhooks {
  url?: string;
  private held?: StripeEvent[];
  private sending: Promise<unknown> = Promise.resolve();

  constructor(readonly secret: string) {}

  send(event: StripeEvent): void {
    if (this.held) this.held.push(event);
    else if (this.url) this.sending = this.sending.then(() => this.deliver(event)).catch(() => undefined);
  }

  hold(): void {
    this.held ??= [];
  }

  /** The events held so far, which are thereby lost unless the test delivers them. */
  take(): StripeEvent[] {
    return this.held?.splice(0) ?? [];
  }

  /** Stops holding, and sends what was held and not taken. */
  resume(): void {
    const events = this.take();
    this.held = undefined;
    for (const event of events) this.send(event);
  }

  /** Answers with the status. The signature carries the real time, because the SDK checks it against that. */
  async deliver(event: StripeEvent): Promise<number> {
    if (!this.url) throw new Error('Call sendWebhooksTo first');
    const payload = JSON.stringify(event, null, 2);
    const response = await fetch(this.url, {
      method: 'POST',
      headers: {
        'content-type': 'application/json; charset=utf-8',
        'stripe-signature': Stripe.webhooks.generateTestHeaderString({ payload, secret: this.secret }),
      },
      body: payload,
    });
    await response.arrayBuffer();
    return response.status;
  }

  /** Ends when every event has been answered, those that the answers caused included. */
  async settled(): Promise<void> {
    for (let awaited; awaited !== this.sending;) await (awaited = this.sending);
  }
}
