import { api, useCommand, type Preferences } from '@chalkpost/api-client';
import { zoneName } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { Button, FailureAlert, Muted, Row, Section, Stack } from '@chalkpost/ui';
import { useQueryClient } from '@tanstack/react-query';
import { BellRing, CalendarDays, FlaskConical, Mail } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PushNote } from './push-note';
import { SwitchRow } from './switch-row';
import { usePush } from './use-push';

export const preferencesKey = ['/preferences'];

export function PreferencesForm({ saved }: { saved: Preferences }): ReactNode {
  const { session, notify, setBeta } = useShell();
  const client = useQueryClient();
  const push = usePush();
  // Only what was touched is sent, so saving here does not undo a change made on another device.
  const [changes, setChanges] = useState<Partial<Preferences>>({});
  const shown = { ...saved, ...changes };
  const unsaved = (Object.keys(changes) as (keyof Preferences)[]).some((name) => shown[name] !== saved[name]);

  const save = useCommand((body: Partial<Preferences>) => api.PATCH('/preferences', { body }), {
    onSuccess: (_, body) => {
      client.setQueryData(preferencesKey, { ...saved, ...body });
      setChanges((latest) => (latest === body ? {} : latest));
      if (body.betaFeatures !== undefined) setBeta(body.betaFeatures);
      notify({ tone: 'success', message: 'Your preferences have been saved.' });
    },
  });
  // A switch that is put back is no change, unless a save that is under way is about to move it.
  const set = (name: keyof Preferences, on: boolean) =>
    setChanges((others) =>
      on === saved[name] && !save.isPending
        ? Object.fromEntries(Object.entries(others).filter(([other]) => other !== name))
        : { ...others, [name]: on },
    );
  const bind = (name: keyof Preferences) => ({
    checked: shown[name],
    onChange: (on: boolean) => set(name, on),
  });

  function switchPush(on: boolean) {
    if (!on || push.here) set('pushNotifications', on);
    else if (!push.busy) push.turnOn(() => set('pushNotifications', true));
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        save.run(changes);
      }}
    >
      <Stack gap={6}>
        <Section title="Notifications" flush>
          <SwitchRow
            icon={Mail}
            label="Email Notifications"
            description={`An email to ${session.email} when students hand in. What arrives within 20 minutes comes as one.`}
            {...bind('emailNotifications')}
          />
          <SwitchRow
            icon={BellRing}
            label="Push Notifications"
            description="A notice on your screen about a minute after a hand-in, even when Chalkpost is not open."
            checked={shown.pushNotifications}
            onChange={switchPush}
          >
            <PushNote push={push} wanted={shown.pushNotifications} />
          </SwitchRow>
          <SwitchRow
            icon={CalendarDays}
            label="Weekly Reports"
            description={`Last week's hand-ins, who is overdue and what is due next. Mondays at 08:00 (${zoneName(session.timeZone)}), unless the week was quiet.`}
            {...bind('weeklyReports')}
          />
        </Section>
        <Section title="Early Access" flush>
          <SwitchRow
            icon={FlaskConical}
            label="Beta Features"
            description="Start with the sidebar’s beta switch on, which adds Submissions and Plans."
            {...bind('betaFeatures')}
          />
        </Section>
        <FailureAlert error={save.error} />
        <Row gap={3}>
          <Button type="submit" variant="primary" busy={save.isPending}>
            Save Preferences
          </Button>
          <div role="status">{unsaved && <Muted>Not saved yet</Muted>}</div>
        </Row>
      </Stack>
    </form>
  );
}
