import type { Remote } from '@chalkpost/shell-contract';
import { ErrorState } from '@chalkpost/ui';
import { Component, Suspense, use, type ReactNode } from 'react';
import { forgetRemote, IncompatibleRemote, loadRemote } from './load-remote';
import type { RemoteName } from './remote-names';

interface Props {
  name: RemoteName;
  loading: ReactNode;
  /** Puts the failure where the remote would have been. */
  frameFailure: (failure: ReactNode) => ReactNode;
  children: (remote: Remote) => ReactNode;
}

interface State {
  failure?: 'incompatible' | 'broken';
}

/** Keeps a remote that is dead, slow, too new or throwing from costing more than its own place. */
export class RemoteBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { failure: error instanceof IncompatibleRemote ? 'incompatible' : 'broken' };
  }

  override componentDidCatch(): void {
    forgetRemote(this.props.name);
  }

  override render(): ReactNode {
    const { name, loading, frameFailure, children } = this.props;
    if (!this.state.failure) {
      return (
        <Suspense fallback={loading}>
          <WithRemote name={name}>{children}</WithRemote>
        </Suspense>
      );
    }
    return frameFailure(
      <ErrorState
        title="This part of Chalkpost could not be loaded"
        description={
          this.state.failure === 'incompatible'
            ? 'It is newer than the page that you have open. Reloading the page may help.'
            : 'Your work is safe, and everything else still works.'
        }
        onRetry={() => this.setState({ failure: undefined })}
      />,
    );
  }
}

function WithRemote({ name, children }: Pick<Props, 'name' | 'children'>) {
  return children(use(loadRemote(name)));
}
