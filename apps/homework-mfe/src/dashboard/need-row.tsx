import type { PagedQuery } from '@chalkpost/api-client';
import { ButtonLink, IconTile, Strong } from '@chalkpost/ui';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './dashboard.module.css';

interface NeedRowProps {
  look: ComponentProps<typeof IconTile>;
  headline: string;
  action: string;
  to: string;
  sendings: { key: string; to: string; title: string; audience: string | null; note: string }[];
  /** Where more of the sendings come from. */
  query: PagedQuery<unknown>;
}

/** One kind of thing under "Needs Attention", with the sendings that it concerns. */
export function NeedRow({ look, headline, action, to, sendings, query }: NeedRowProps): ReactNode {
  return (
    <div className={styles.need} role="group" aria-label={headline}>
      <IconTile {...look} />
      <Strong>{headline}</Strong>
      <ButtonLink to={to} size="small">
        {action}
      </ButtonLink>
      <div className={styles.sendings}>
        <ul>
          {sendings.map((sending) => (
            <li key={sending.key}>
              <Link to={sending.to}>
                <span>{sending.title}</span> <span>{sending.audience}</span>
              </Link>
              <span>{sending.note}</span>
            </li>
          ))}
        </ul>
        {query.hasNextPage && (
          <button type="button" onClick={() => void query.fetchNextPage()}>
            Show more
          </button>
        )}
      </div>
    </div>
  );
}
