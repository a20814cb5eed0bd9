import { Badge } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import frame from '../frame/frame.module.css';
import logo from '../frame/logo.svg';
import styles from './plain-frame.module.css';

/** An auditor can open nothing else, so it links to nothing. */
export function PlainFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <header className={frame.bar}>
        <span className={frame.brand}>
          <img src={logo} alt="" width={28} height={28} />
          Chalkpost
        </span>
        <Badge>Auditor</Badge>
      </header>
      <main id="content" tabIndex={-1} className={frame.main}>
        <div className={styles.column}>{children}</div>
      </main>
    </>
  );
}
