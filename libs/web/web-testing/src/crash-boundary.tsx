import { Component, type ReactNode } from 'react';

/** React writes what a boundary catches to the console, which fails the test. */
export class CrashBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    return this.state.crashed ? <p role="alert">The app has crashed</p> : this.props.children;
  }
}
