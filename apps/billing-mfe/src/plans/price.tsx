import type { PricePlan } from '@chalkpost/api-client';
import { Muted } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import styles from './plans.module.css';

/** Whole dollars, unless the operator has set a price with cents: nobody is charged more than was shown. */
export function dollars(cents: number): string {
  return `$${cents % 100 === 0 ? cents / 100 : (cents / 100).toFixed(2)}`;
}

export function Price({ plan: { priceCents } }: { plan: PricePlan }): ReactNode {
  return (
    <p>
      <span className={styles.price}>{priceCents ? dollars(priceCents) : 'Free'}</span>{' '}
      {priceCents > 0 && <Muted>a month</Muted>}
    </p>
  );
}
