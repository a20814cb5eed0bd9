import { ButtonLink, Card, EmptyState, Page } from '@chalkpost/ui';
import { Compass } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useLocation } from 'react-router';

export function NotFoundPage({ children }: { children?: ReactNode }): ReactNode {
  const { pathname } = useLocation();
  useEffect(() => console.warn('404: there is no page at', pathname), [pathname]);

  return (
    <Page title="404" narrow>
      {children}
      <Card>
        <EmptyState
          icon={Compass}
          title="Oops! Page not found"
          description="There is nothing at this address."
        >
          <ButtonLink to="/" variant="primary">
            Return to Dashboard
          </ButtonLink>
        </EmptyState>
      </Card>
    </Page>
  );
}
