import { BillingTermination, Customers, StripeClient, SubscriptionSync } from '@chalkpost/billing';
import { Settings } from '@chalkpost/config';
import { KeyRing, rootCause, systemOrigin } from '@chalkpost/event-store';
import { Controller, HttpCode, Post, Req } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import type Stripe from 'stripe';
import { HttpRefusal } from '../http/problems';

/** The signature is over the bytes as they came, so this route's body is not parsed. */
export const WEBHOOK_ROUTE = '/webhooks/stripe';

const handledTypes =
  /^(checkout\.session\.completed|customer\.subscription\..+|invoice\.(paid|payment_failed|payment_action_required))$/;

/** Events come late, twice and in any order, so all that one tells us is whose subscription to sync. */
@ApiExcludeController()
@Controller()
export class WebhookController {
  constructor(
    private readonly settings: Settings,
    private readonly client: StripeClient,
    private readonly customers: Customers,
    private readonly subscriptions: SubscriptionSync,
    private readonly keys: KeyRing,
    private readonly billing: BillingTermination,
  ) {}

  /** It responds only after the work is done, so that Stripe sends again what failed. */
  @Post(WEBHOOK_ROUTE)
  @HttpCode(200)
  async receive(@Req() request: FastifyRequest): Promise<{ received: true }> {
    const secret = this.settings.billing?.webhookSecret;
    if (!secret)
      throw new HttpRefusal(
        404,
        'not-found',
        'This installation takes no webhooks, since STRIPE_WEBHOOK_SECRET is not set',
      );
    await this.client.call(async (stripe) => {
      const { type, data } = verify(stripe, request, secret);
      const customer = handledTypes.test(type) && (data.object as { customer?: unknown }).customer;
      const teacher = typeof customer === 'string' && (await this.customers.teacherOf(stripe, customer));
      if (!teacher) return;
      if ((await this.keys.erasedAmong([teacher])).size > 0) await this.billing.end(teacher);
      else await this.subscriptions.sync(systemOrigin(rootCause(teacher, request.id)));
    });
    return { received: true };
  }
}

function verify(stripe: Stripe, { body, headers }: FastifyRequest, secret: string): Stripe.Event {
  try {
    return stripe.webhooks.constructEvent(body as Buffer, headers['stripe-signature'] ?? '', secret);
  } catch {
    throw new HttpRefusal(400, 'bad-signature', 'The Stripe-Signature is missing, wrong or too old');
  }
}
