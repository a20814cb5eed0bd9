import { z } from 'zod';

export interface SignUpSettings {
  /** Anybody can sign up, with no invitation. */
  open: boolean;
  /** Set where an invitation is the only way to an account. */
  byInvitation?: true;
  /** If not empty, only addresses in these domains can have an account. */
  domains: string[];
}

const DOMAIN = /^([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z][a-z\d-]+$/;

export const signUpVariables = z.object({
  SIGNUP: z
    .string()
    .transform(readSignUp)
    .refine(
      ({ domains }) => domains.every((domain) => DOMAIN.test(domain)),
      'must be open, invite, closed, or domains separated by commas, such as school.example,college.example',
    )
    .optional(),
});

/**
 * An account sends mail in the operator's name. So on a public URL, sign-up is open by default only if
 * billing is on.
 */
export function defaultSignUp({
  isPublic,
  hasBilling,
}: Record<'isPublic' | 'hasBilling', boolean>): SignUpSettings {
  return readSignUp(isPublic && !hasBilling ? 'invite' : 'open');
}

function readSignUp(text: string): SignUpSettings {
  const value = text.trim().toLowerCase();
  if (value === 'invite') return { open: false, byInvitation: true, domains: [] };
  if (value === 'open' || value === 'closed') return { open: value === 'open', domains: [] };
  return { open: true, domains: value.split(',').map((domain) => domain.trim().replace(/^@/, '')) };
}
