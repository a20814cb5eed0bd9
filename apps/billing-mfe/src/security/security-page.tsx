import { Page } from '@chalkpost/ui';
import type { ComponentType, ReactNode } from 'react';

/** Each loads its own data, so that one that fails leaves the others usable. */
const sections: ComponentType[] = [];

export function SecurityPage(): ReactNode {
  return (
    <Page title="Security" subtitle="How you sign in, and where you are signed in" narrow>
      {sections.map((Part, index) => (
        <Part key={index} />
      ))}
    </Page>
  );
}
