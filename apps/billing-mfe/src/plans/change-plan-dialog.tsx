import { api, ApiError, useCommand, type PricePlan } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Alert, Button, ButtonLink, Dialog, DialogActions, FailureAlert, Stack } from '@chalkpost/ui';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { dollars } from './price';

interface ChangePlanDialogProps {
  from: PricePlan;
  /** What is paid for it, which may be an older price. */
  paidCents: number;
  to: PricePlan;
  onChanged: () => void;
  onClose: () => void;
}

export function ChangePlanDialog({
  from,
  paidCents,
  to,
  onChanged,
  onClose,
}: ChangePlanDialogProps): ReactNode {
  const { notify } = useShell();
  const change = useCommand(
    (planId: string, headers) => api.POST('/billing/change-plan', { body: { planId }, headers }),
    {
      onSuccess: () => {
        notify({ tone: 'success', title: 'Plan Changed', message: `You are now on the ${to.name} plan.` });
        onChanged();
      },
    },
  );
  const invoiceUrl = change.error instanceof ApiError ? change.error.problem.url : undefined;
  const isDowngrade = to.priceCents < from.priceCents;
  const settlement =
    to.priceCents < paidCents
      ? 'The difference for the rest of this period is credited at once, towards your next invoices.'
      : 'The difference for the rest of this period is charged to your card at once.';

  return (
    <Dialog
      title={`Switch to ${to.name}`}
      description={`Your plan changes now, and costs ${dollars(to.priceCents)} a month from then on. ${settlement}`}
      onClose={onClose}
    >
      <Stack>
        {isDowngrade && (
          <Alert tone="info">
            Nothing is deleted. Where you have more than {to.name} allows, you keep it and cannot add more.
          </Alert>
        )}
        <FailureAlert error={change.error} />
      </Stack>
      <DialogActions>
        <Button onClick={onClose}>{invoiceUrl ? 'Not Now' : 'Cancel'}</Button>
        {invoiceUrl ? (
          <ButtonLink
            variant="primary"
            icon={ExternalLink}
            to={invoiceUrl}
            target="_blank"
            rel="noreferrer"
            autoFocus
          >
            Pay Invoice
          </ButtonLink>
        ) : (
          <Button variant="primary" busy={change.isPending} onClick={() => change.run(to.id)}>
            Switch Plan
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
