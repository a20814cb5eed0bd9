import { answer, api, useInstallation } from '@chalkpost/api-client';
import { Banner } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';

/** Says when mail does not reach anybody. Only teachers are told the cause. */
export function MailBanner({ signedIn = false }: { signedIn?: boolean }): ReactNode {
  const installation = useInstallation();
  if (!installation || (installation.mail === 'smtp' && !installation.mailIsStopped)) return null;
  return (
    <Banner label="Mail delivery">
      {installation.mailIsStopped ? (
        <span role="status">
          <strong>Mail cannot be sent just now.</strong> {signedIn && <Cause />} Please tell{' '}
          {installation.supportEmail ?? 'whoever runs this Chalkpost'}.
        </span>
      ) : (
        <>
          Mail is not leaving this computer. <a href="/mailbox">Open the local mailbox</a>
        </>
      )}
    </Banner>
  );
}

function Cause() {
  const { data } = useQuery({ queryKey: ['/status'], queryFn: () => answer(api.GET('/status')) });
  const cause = data?.parts.find(({ name }) => name === 'mail')?.trouble;
  return <>{cause} Your mail is queued, and will be sent when that is fixed.</>;
}
