import { Slot } from '@chalkpost/shell-contract';
import { Page, Section, useTimes } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { DefinitionList } from '../frame/definition-list';
import { useProfile } from '../session/profile-query';
import { ProfileForm } from './profile-form';
import { ZoneOffer } from './zone-offer';

export function ProfilePage(): ReactNode {
  const profile = useProfile().data;
  const times = useTimes();
  if (!profile) return null;

  return (
    <Page title="Profile Settings" subtitle="How you appear to your students" narrow>
      <Section title="Profile" action={<Slot name="account/badge" input={{}} quiet />}>
        <ProfileForm profile={profile} />
      </Section>
      <ZoneOffer timeZone={profile.timeZone} />
      <Section title="Account Information">
        <DefinitionList
          items={[
            ['Email', profile.email],
            ['Member since', times.date(profile.createdAt)],
            ['User ID', profile.id],
          ]}
        />
      </Section>
    </Page>
  );
}
