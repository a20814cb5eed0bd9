import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { IdempotencyKeys } from './idempotency-keys';

export type CommandHeaders = Record<'Idempotency-Key', string>;

export interface Command<Input> {
  run: (input: Input) => void;
  isPending: boolean;
  error: Error | null;
}

interface CommandOptions<Input, Output> {
  onSuccess: (output: Output, input: Input) => void;
  onError?: (error: Error) => void;
  /** Running it again after a success is a new action, not a repeat of the last. */
  repeatable?: boolean;
  /** The storage name of the draft that this command sends, beside which its key is kept. */
  draftName?: string;
}

/** One user action. `input` must hold all of the request that can vary, since the key follows it. */
export function useCommand<Input = void, Output = unknown>(
  send: (input: Input, headers: CommandHeaders) => Promise<Output>,
  { onSuccess, onError, repeatable = false, draftName }: CommandOptions<Input, Output>,
): Command<Input> {
  const client = useQueryClient();
  const [keys] = useState(() => new IdempotencyKeys(draftName && `${draftName}:key`));
  const underWay = useRef(false);

  const { mutate, isPending, error } = useMutation({
    mutationFn: (input: Input) => send(input, { 'Idempotency-Key': keys.keyFor(input) }),
    onSuccess: (output, input) => {
      keys.confirm({ repeatable });
      onSuccess(output, input);
      void client.invalidateQueries();
    },
    onError,
    onSettled: () => void (underWay.current = false),
  });

  function run(input: Input) {
    if (underWay.current) return;
    underWay.current = true;
    mutate(input);
  }

  return { run, isPending, error };
}
