import type { ReactNode } from 'react';

/** Too long for its line, it breaks before the @ and not in the middle of a word. */
export function EmailAddress({ address }: { address: string }): ReactNode {
  const at = address.lastIndexOf('@');
  return (
    <>
      {address.slice(0, at)}
      <wbr />
      {address.slice(at)}
    </>
  );
}
