import { useInstallation } from '@chalkpost/api-client';
import { Alert } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';

/** The mail is sent after the response, so its failure is known only a little later. */
const LOOK_AGAIN_EVERY = 3_000;

/** Says that a mail is on its way, unless mail cannot be sent. A failed mail may be lost, so the promise is not shown again. */
export function MailPromise({ otherwise, children }: { otherwise: string; children: string }): ReactNode {
  const isStopped = useInstallation(LOOK_AGAIN_EVERY)?.mailIsStopped;
  const [wasStopped, setWasStopped] = useState(false);
  if (isStopped && !wasStopped) setWasStopped(true);
  return wasStopped ? <Alert tone="warning">{otherwise}</Alert> : <Alert tone="success">{children}</Alert>;
}
