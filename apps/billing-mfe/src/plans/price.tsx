import type { PricePlan } from '@chalkpost/api-client';
import type { ReactNode } from 'react';
import { Headline } from '../headline';

/** Whole dollars, unless the operator has set a price with cents: nobody is charged more than was shown. */
export function dollars(cents: number): string {
  return `$${cents % 100 === 0 ? cents / 100 : (cents / 100).toFixed(2)}`;
}

export function Price({ plan: { priceCents } }: { plan: PricePlan }): ReactNode {
  return priceCents ? <Headline after="a month">{dollars(priceCents)}</Headline> : <Headline>Free</Headline>;
}
