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
  items: { key: string; to: string; title: string; audience: string | null; note: string }[];
  /** Loads further items. */
  query: PagedQuery<unknown>;
}

/** One kind of thing under "Needs Attention", with the homework that it concerns. */
export function NeedRow({ look, headline, action, to, items, query }: NeedRowProps): ReactNode {
  return (
    <div className={styles.need} role="group" aria-label={headline}>
      <IconTile {...look} />
      <Strong>{headline}</Strong>
      <ButtonLink to={to} size="small">
        {action}
      </ButtonLink>
      <div className={styles.items}>
        <ul>
          {items.map((item) => (
            <li key={item.key}>
              <Link to={item.to}>
                <span>{item.title}</span> <span>{item.audience}</span>
              </Link>
              <span>{item.note}</span>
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
