import type { Remote } from '@chalkpost/shell-contract';
import { ErrorState, useArrived } from '@chalkpost/ui';
import { Component, Suspense, type ReactNode } from 'react';
import { forgetRemote, isIncompatible, loadRemote, MovedToNewHost } from './load-remote';
import type { RemoteName } from './remote-names';

interface Props {
  name: RemoteName;
  loading: ReactNode;
  /** Puts the failure where the remote would have been. */
  frameFailure: (failure: ReactNode) => ReactNode;
  children: (remote: Remote) => ReactNode;
}

const explanations = {
  broken: 'Your work is safe, and everything else still works.',
  incompatible: 'It does not fit the version of the page that you have open. Reloading the page may help.',
  moved: 'It has moved since this page was opened. Trying again reloads the page.',
};

interface State {
  failure?: keyof typeof explanations;
}

/** Keeps a remote that is dead, slow, incompatible or throwing from costing more than its own place. */
export class RemoteBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    if (error instanceof MovedToNewHost) return { failure: 'moved' };
    return { failure: isIncompatible(error) ? 'incompatible' : 'broken' };
  }

  override componentDidCatch(): void {
    forgetRemote(this.props.name);
  }

  override render(): ReactNode {
    const { failure } = this.state;
    if (!failure) return <WithRemote {...this.props} />;
    return this.props.frameFailure(
      <ErrorState
        title="This part of Chalkpost could not be loaded"
        description={explanations[failure]}
        onRetry={() => (failure === 'moved' ? location.reload() : this.setState({ failure: undefined }))}
      />,
    );
  }
}

function WithRemote({ name, loading, children }: Props) {
  const remote = useArrived(() => loadRemote(name));
  return remote ? <Suspense fallback={loading}>{children(remote)}</Suspense> : loading;
}
