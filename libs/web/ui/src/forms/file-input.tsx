import type { ComponentProps, ReactNode } from 'react';

type FileInputProps = ComponentProps<'input'> & { onFiles: (files: File[]) => void };

/** It is never seen. A button opens it, by a click through its `ref`. */
export function FileInput({ onFiles, ...props }: FileInputProps): ReactNode {
  return (
    <input
      {...props}
      type="file"
      hidden
      onChange={({ target }) => {
        onFiles([...(target.files ?? [])]);
        // Otherwise choosing the same file again would not count as a change.
        target.value = '';
      }}
    />
  );
}
