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
  header: (subject: Whole) => { title: string; subtitle: ReactNode; mark: ReactNode; actions: ReactNode };
  /** Rendered unseen until there is a subject, so that the parts which need only its id load alongside it. */
  children: (subject: Whole | undefined) => ReactNode;
}

/** Loads a person or a group for its page, and stands in for that page until then. */
export function ProfileFrame<Listed, Whole extends Listed>(
  props: ProfileFrameProps<Listed, Whole>,
): ReactNode {
  const { kind, id, title, back, gone, header, children } = props;
  const query = useProfile(kind, id);

  if (isGone(query.error))
    return (
      <Page title={title} back={back}>
        <Card>
          <EmptyState icon={SearchX} title={kind.gone} description={gone.description}>
            {gone.links}
          </EmptyState>
        </Card>
      </Page>
    );

  const subject = query.data;
  return (
    <Page back={back} {...(subject ? header(subject) : { title })}>
      {!subject && (
        <Card>
          <Loaded query={query} failure={kind.failure}>
            {() => null}
          </Loaded>
        </Card>
      )}
      <div key={id} hidden={!subject}>
        {children(subject)}
      </div>
    </Page>
  );
}
