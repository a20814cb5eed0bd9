import type { Remote } from '@chalkpost/shell-contract';
import { useArrived } from '@chalkpost/ui';
import { QueryClientProvider } from '@tanstack/react-query';
import { Component, Suspense, type ReactNode } from 'react';
import { queryClientOf } from '../session/query-client';
import { arrivals, forgetRemote, loadRemote } from './load-remote';
import { NotLoaded } from './not-loaded';
import { RemoteFailure } from './remote-failure';

interface Props {
  name: string;
  /** A failure is cleared when this changes. */
  resetKey?: string;
  loading: ReactNode;
  /** Puts the failure where the remote would have been. */
  frameFailure: (failure: ReactNode) => ReactNode;
  children: (remote: Remote) => ReactNode;
}

interface State {
  failure?: { error: unknown };
}

/** Keeps a remote that is dead, slow, incompatible or throwing from costing more than its own place. */
export class RemoteBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { failure: { error } };
  }

  override componentDidCatch(): void {
    forgetRemote(this.props.name);
  }

  override componentDidMount(): void {
    arrivals.addEventListener(this.props.name, this.recover);
  }

  override componentDidUpdate({ resetKey }: Props, { failure }: State): void {
    if (failure && resetKey !== this.props.resetKey) this.retry();
  }

  override componentWillUnmount(): void {
    arrivals.removeEventListener(this.props.name, this.recover);
  }

  override render(): ReactNode {
    const { failure } = this.state;
    if (!failure) return <WithRemote {...this.props} />;
    const reason = failure.error instanceof NotLoaded ? failure.error.reason : 'broken';
    return this.props.frameFailure(<RemoteFailure reason={reason} onRetry={this.retry} />);
  }

  private readonly retry = (): void => this.setState({ failure: undefined });

  /** One "Try Again" retries every part of the remote, except those that threw, which could loop for ever. */
  private readonly recover = (): void => {
    if (this.state.failure?.error instanceof NotLoaded) this.retry();
  };
}

function WithRemote({ name, loading, children }: Props) {
  const remote = useArrived(() => loadRemote(name));
  if (!remote) return loading;
  return (
    <QueryClientProvider client={queryClientOf(remote)}>
      <Suspense fallback={loading}>{children(remote)}</Suspense>
    </QueryClientProvider>
  );
}
