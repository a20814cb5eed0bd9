import { Slot } from '@chalkpost/shell-contract';
import { Drawer, IconButton } from '@chalkpost/ui';
import { PanelLeft } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { Outlet } from 'react-router';
import { ConnectionNote } from '../live/connection-note';
import { SearchButton } from '../search/search-button';
import { AccountMenu } from './account-menu';
import { Brand } from './brand';
import styles from './frame.module.css';
import { MailBanner } from './mail-banner';
import { Navigation } from './navigation';
import { focusContent } from './use-arrival';
import { useSidebar } from './use-sidebar';

/** In full screen the top bar is hidden and stays mounted, since it holds the connection for live changes, and Ctrl+K. */
export function Frame({ fullScreen }: { fullScreen: boolean }): ReactNode {
  const sidebar = useSidebar();

  // Following the link would add an entry to the history, which Back would then have to get past.
  function skip(event: MouseEvent) {
    event.preventDefault();
    focusContent();
  }

  return (
    <>
      <header className={styles.bar} hidden={fullScreen}>
        <a href="#content" className={styles.skip} onClick={skip}>
          Skip to content
        </a>
        <IconButton
          icon={PanelLeft}
          label="Toggle sidebar"
          aria-expanded={sidebar.open}
          aria-keyshortcuts="Control+B Meta+B"
          onClick={sidebar.toggle}
        />
        <Brand />
        <ConnectionNote />
        <SearchButton />
        <Slot name="frame/top-bar" input={{}} quiet />
        <AccountMenu />
      </header>
      <div className={styles.body}>
        {!sidebar.narrow && !fullScreen && (
          <div className={styles.sidebar} data-open={sidebar.open}>
            <Navigation iconsOnly={!sidebar.open} />
          </div>
        )}
        <div className={styles.column}>
          <MailBanner signedIn />
          <Slot name="frame/banner" input={{}} quiet />
          <main id="content" tabIndex={-1} className={styles.main} data-full-screen={fullScreen}>
            <Outlet />
          </main>
        </div>
      </div>
      {sidebar.narrow && sidebar.open && (
        <Drawer title="Menu" onClose={sidebar.toggle}>
          <Navigation onNavigate={sidebar.toggle} />
        </Drawer>
      )}
    </>
  );
}
