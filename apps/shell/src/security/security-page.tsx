import { Page } from '@chalkpost/ui';
import type { ComponentType, ReactNode } from 'react';
import { Advanced } from './advanced';
import { CredentialsSection } from './credentials/credentials-section';
import { DevicesSection } from './devices/devices-section';
import { IdentitiesSection } from './identities/identities-section';
import { SecondFactorSection } from './second-factor/second-factor-section';

/** Each loads its own data, so that one that fails leaves the others usable. */
const sections: ComponentType[] = [
  CredentialsSection,
  SecondFactorSection,
  IdentitiesSection,
  DevicesSection,
  Advanced,
];

export function SecurityPage(): ReactNode {
  return (
    <Page title="Security" subtitle="How you sign in, and where you are signed in" narrow>
      {sections.map((Part, index) => (
        <Part key={index} />
      ))}
    </Page>
  );
}
