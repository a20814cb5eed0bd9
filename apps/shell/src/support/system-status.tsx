import { answer, api } from '@chalkpost/api-client';
import { Badge, ErrorState, IconTile, List, ListRow, Loading, Muted, Section, Strong } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { Check, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const wording = {
  saving: ['Saving', 'Your changes are being saved.'],
  pages: ['Pages', 'What you see is up to date.'],
  mail: ['Email', 'Your mail is being sent on time.'],
} as const;

export function SystemStatus(): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ['/status'],
    queryFn: () => answer(api.GET('/status')),
  });

  // Other pages keep what they have when a refresh fails. Here that would say that all is well.
  if (error || !data) {
    return (
      <Section title="System Status" flush>
        {error ? (
          <ErrorState title="The status could not be checked" description={error.message} onRetry={refetch} />
        ) : (
          <Loading />
        )}
      </Section>
    );
  }

  const summary = data.operational ? (
    <Badge tone="success">All systems operational</Badge>
  ) : (
    <Badge tone="warning">Partly working</Badge>
  );
  return (
    <Section title="System Status" action={summary} flush>
      <List>
        {data.parts.map(({ name, trouble }) => (
          <ListRow
            key={name}
            mark={<IconTile icon={trouble ? TriangleAlert : Check} tone={trouble ? 'warning' : 'success'} />}
          >
            <Strong>{wording[name][0]}</Strong>
            <Muted>{trouble ?? wording[name][1]}</Muted>
          </ListRow>
        ))}
      </List>
    </Section>
  );
}
