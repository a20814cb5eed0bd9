import { useInstallation, useCurrentPlan } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Muted, Page, Section } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { DefinitionList } from '../frame/definition-list';
import { SystemStatus } from './system-status';

export function SupportPage(): ReactNode {
  const { teacherId, email } = useShell().session;
  const installation = useInstallation();
  const address = installation?.supportEmail;
  const idPrefix = teacherId.slice(0, 8);
  const current = useCurrentPlan();
  const plan = current?.enabled ? `, ${current.plan.name} plan` : '';
  const subject = encodeURIComponent(`Chalkpost support (${idPrefix}${plan})`);

  return (
    <Page title="Support" subtitle="Ask for help, or see whether something is down" narrow>
      <Section title="Contact Support">
        {installation && !address ? (
          <Muted>No support address has been set up. For help, ask whoever runs this Chalkpost.</Muted>
        ) : (
          <DefinitionList
            items={[
              [
                'Support email',
                address ? <a href={`mailto:${address}?subject=${subject}`}>{address}</a> : '-',
              ],
              ['Response time', 'Within 24 hours'],
            ]}
          />
        )}
      </Section>
      <SystemStatus />
      <Section title="Your Account">
        <DefinitionList
          items={[
            ['User ID', `${idPrefix}...`],
            ['Email', email],
          ]}
        />
      </Section>
    </Page>
  );
}
