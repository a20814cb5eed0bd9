import { useShell } from '@chalkpost/shell-contract';

type Reported = <Result>(failure: string, request: Promise<Result>) => Promise<Result>;

/** Says in a notice what failed, even if its dialog has been closed. The dialog itself shows why. */
export function useReported(): Reported {
  const { notify } = useShell();
  return (failure, request) =>
    request.catch((error: unknown) => {
      notify({ tone: 'error', message: failure });
      throw error;
    });
}
