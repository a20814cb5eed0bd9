import { ErrorState } from '@chalkpost/ui';
import { Component, type ReactNode } from 'react';
import { Outlet, useLocation } from 'react-router';

/** Around the shell's own pages and widgets, whose scripts can also be unreachable, or gone after a release. */
export function ShellBoundary({ children = <Outlet /> }: { children?: ReactNode }): ReactNode {
  return <Boundary pathname={useLocation().pathname}>{children}</Boundary>;
}

class Boundary extends Component<{ pathname: string; children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override componentDidUpdate({ pathname }: { pathname: string }, { failed }: { failed: boolean }) {
    if (failed && pathname !== this.props.pathname) this.setState({ failed: false });
  }

  override render() {
    if (!this.state.failed) return this.props.children;
    return (
      <ErrorState
        title="This page could not be loaded"
        description="Your work is safe. Check your connection and try again."
        // Only a new page learns the names of a new shell's files.
        onRetry={() => location.reload()}
      />
    );
  }
}
