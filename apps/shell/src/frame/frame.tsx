import { Drawer, IconButton } from '@chalkpost/ui';
import { PanelLeft } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { NavigationType, Outlet, useLocation, useNavigationType } from 'react-router';
import { AccountMenu } from './account-menu';
import { Brand } from './brand';
import styles from './frame.module.css';
import { MailboxBanner } from './mailbox-banner';
import { Navigation } from './navigation';
import { useSidebar } from './use-sidebar';

export function Frame(): ReactNode {
  const sidebar = useSidebar();
  const main = useArrival();

  return (
    <>
      <header className={styles.bar}>
        <a href="#content" className={styles.skip}>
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
        <AccountMenu />
      </header>
      <div className={styles.body}>
        {!sidebar.narrow && (
          <div className={styles.sidebar} data-open={sidebar.open}>
            <Navigation iconsOnly={!sidebar.open} />
          </div>
        )}
        <div className={styles.column}>
          <MailboxBanner />
          <main id="content" ref={main} tabIndex={-1} className={styles.main}>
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

/** Does for a followed link what a page load would: starts at the top, and moves the focus there. */
function useArrival() {
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const followedLink = useNavigationType() === NavigationType.Push;
  const lastPage = useRef(pathname);
  useEffect(() => {
    // An overlay is also an entry in the history, but leaves the page under it where it was.
    if (lastPage.current === pathname) return;
    lastPage.current = pathname;
    if (!followedLink) return;
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [pathname, followedLink]);
  return main;
}
