import { Card, EmptyState, isGone, Loaded, Page, type Kind } from '@chalkpost/ui';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useProfile } from '../address/subjects';

interface ProfileFrameProps<Listed, Whole extends Listed> {
  kind: Kind<Listed, Whole>;
  id: string;
  /** Its title until there is a name to show. */
  title: string;
  back: { to: string; label: string };
  /** What may have become of someone who is not found, and where to look. */
  gone: { description: string; links: ReactNode };
  children: (subject: Whole) => ReactNode;
}

/** Loads a person or a group for its page, and stands in for that page until then. */
export function ProfileFrame<Listed, Whole extends Listed>(
  props: ProfileFrameProps<Listed, Whole>,
): ReactNode {
  const { kind, id, title, back, gone, children } = props;
  const query = useProfile(kind, id);
  if (query.data !== undefined && !isGone(query.error)) return children(query.data);

  return (
    <Page title={title} back={back}>
      <Card>
        {isGone(query.error) ? (
          <EmptyState icon={SearchX} title={kind.gone} description={gone.description}>
            {gone.links}
          </EmptyState>
        ) : (
          <Loaded query={query} failure={kind.failure}>
            {children}
          </Loaded>
        )}
      </Card>
    </Page>
  );
}
