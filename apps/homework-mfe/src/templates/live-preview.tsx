import { answer, api, type MailPreview, type TemplateDraft } from '@chalkpost/api-client';
import { Alert, Loaded, Muted, Section, Stack, useSettled } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { MailFrame } from '../preview/mail-frame';

/** While the draft is refused, as it is halfway through a placeholder, the last good preview stays. */
export function LivePreview({ draft }: { draft: TemplateDraft }): ReactNode {
  const body = JSON.parse(useSettled(JSON.stringify(draft)) ?? '{}') as TemplateDraft;
  const { data, error, refetch } = useQuery({
    queryKey: ['/templates/preview', body],
    queryFn: () => answer(api.POST('/templates/preview', { body })),
    staleTime: 'static',
    gcTime: 0,
  });
  const [shown, setShown] = useState<MailPreview>();
  if (data && data !== shown) setShown(data);

  return (
    <Section title="Preview" action={<Muted>With an example student</Muted>}>
      <Loaded query={{ data: shown, error, refetch }} failure="Failed to load the preview">
        {(mail) => (
          <Stack>
            {error && <Alert tone="warning">{error.message}</Alert>}
            <MailFrame mail={mail} />
          </Stack>
        )}
      </Loaded>
    </Section>
  );
}
