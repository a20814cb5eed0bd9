import { Badge, Page, Section, useTimes } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useProfile } from '../session/profile-query';
import { ProfileForm } from './profile-form';
import styles from './profile-page.module.css';

export function ProfilePage(): ReactNode {
  const profile = useProfile().data;
  const times = useTimes();
  if (!profile) return null;

  return (
    <Page title="Profile Settings" subtitle="How you appear to your students" narrow>
      <Section title="Profile" action={<Badge>Free</Badge>}>
        <ProfileForm profile={profile} />
      </Section>
      <Section title="Account Information">
        <dl className={styles.information}>
          <dt>Email</dt>
          <dd>{profile.email}</dd>
          <dt>Member since</dt>
          <dd>{times.date(profile.createdAt)}</dd>
          <dt>User ID</dt>
          <dd>{profile.id}</dd>
        </dl>
      </Section>
    </Page>
  );
}
