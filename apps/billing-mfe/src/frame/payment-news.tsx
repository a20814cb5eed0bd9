import type { ReactNode } from 'react';
import { PaymentBanner } from './payment-banner';
import { PaymentReturn } from './payment-return';

/** Checkout can come back to any page, so its listener is mounted on every page, beside the banner. */
export function PaymentNews(): ReactNode {
  return (
    <>
      <PaymentBanner />
      <PaymentReturn />
    </>
  );
}
