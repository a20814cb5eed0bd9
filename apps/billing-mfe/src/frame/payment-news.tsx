import type { ReactNode } from 'react';
import { PaymentBanner } from './payment-banner';
import { PaymentReturn } from './payment-return';

/** Checkout can come back to any page, so what listens for it is on all of them, beside the banner. */
export function PaymentNews(): ReactNode {
  return (
    <>
      <PaymentBanner />
      <PaymentReturn />
    </>
  );
}
