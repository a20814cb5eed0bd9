import type { CurrentPlan } from '@chalkpost/api-client';
import { Badge, Muted, Row, Stack, useTimes, type Tone } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { Headline } from '../headline';
import { dollars } from '../plans/price';

interface Summary {
  title: string;
  status?: [Tone, string];
  detail: string;
}

export function SubscriptionSummary({ current }: { current: CurrentPlan }): ReactNode {
  const { title, status, detail } = summarize(current, useTimes().date);
  return (
    <Stack gap={1}>
      <Row gap={3}>
        <Headline>{title}</Headline>
        {status && <Badge tone={status[0]}>{status[1]}</Badge>}
      </Row>
      <Muted>{detail}</Muted>
    </Stack>
  );
}

function summarize(
  { enabled, plan, subscription, trialEndsAt }: CurrentPlan,
  date: (time: string | null) => string,
): Summary {
  if (!enabled)
    return {
      title: 'Free',
      detail: 'Billing is off on this installation. No plan applies, and there is nothing to pay.',
    };

  if (!subscription?.isActive) {
    const title = trialEndsAt ? `${plan.name} Plan` : plan.name;
    const trial =
      trialEndsAt && `Your trial ends on ${date(trialEndsAt)}. You keep all your data after that.`;
    if (!subscription) return { title, detail: trial ?? 'Upgrade for more people, groups and homework.' };
    if (subscription.status === 'unpaid')
      return { title, status: ['danger', 'Payment failed'], detail: trial ?? 'All your data is still here.' };
    const detail = `Your ${subscription.planName} subscription has ended. ${trial ?? 'All your data is still here.'}`;
    return { title, status: ['neutral', 'Cancelled'], detail };
  }

  const title = `${subscription.planName} Plan`;
  const price = `${dollars(subscription.priceCents)} a month`;
  if (subscription.paymentFailed) {
    const detail = subscription.cancelAtPeriodEnd ? 'It is cancelled, and will not renew.' : `${price}.`;
    return { title, status: ['danger', 'Payment failed'], detail };
  }
  if (subscription.cancelAtPeriodEnd) {
    const status = `Cancelled (Active until ${date(subscription.accessUntil)})`;
    return {
      title,
      status: ['warning', status],
      detail: 'It will not renew. You keep all your data after that.',
    };
  }
  return {
    title,
    status: ['success', 'Active'],
    detail: `${price}. Renews on ${date(subscription.currentPeriodEnd)}.`,
  };
}
