import { useMutation } from '@tanstack/react-query';

interface DuplicateCheck<Found> {
  /** Goes on at once, unless what is typed looks like something that there is already. */
  run: () => void;
  isPending: boolean;
  error: Error | null;
  /** Empty again once the teacher types something else. */
  found: Found[];
}

export function useDuplicateCheck<Typed, Found>(
  typed: Typed,
  find: (typed: Typed) => Promise<Found[]>,
  goOn: () => void,
): DuplicateCheck<Found> {
  const { mutate, isPending, error, data, variables } = useMutation({ mutationFn: find });
  const isAsTyped = JSON.stringify(variables) === JSON.stringify(typed);
  return {
    run: () => mutate(typed, { onSuccess: (found) => found.length === 0 && goOn() }),
    isPending,
    error,
    found: (isAsTyped && data) || [],
  };
}
