import { z } from 'zod';

export interface SignUpSettings {
  open: boolean;
  /** If there are any, only addresses in these can have an account. */
  domains: string[];
}

const DOMAIN = /^([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z][a-z\d-]+$/;

export const signUpVariables = z.object({
  SIGNUP: z
    .string()
    .default('open')
    .transform(toSignUpSettings)
    .refine(
      ({ domains }) => domains.every((domain) => DOMAIN.test(domain)),
      'must be open, closed, or domains separated by commas, such as school.example,college.example',
    ),
});

function toSignUpSettings(text: string): SignUpSettings {
  const value = text.trim().toLowerCase();
  if (value === 'open' || value === 'closed') return { open: value === 'open', domains: [] };
  return { open: true, domains: value.split(',').map((domain) => domain.trim().replace(/^@/, '')) };
}
