import { useInstallation } from '@chalkpost/api-client';
import { Alert } from '@chalkpost/ui';
import type { ReactNode } from 'react';

/** Says why a browser came back from the provider empty-handed. Anyone can write such a link, so it carries a code and no text. */
export function SsoRefusal({ code }: { code: string | null }): ReactNode {
  const name = useInstallation()?.sso;
  return code && name && <Alert tone="warning">{explain(code, name)}</Alert>;
}

function explain(code: string, name: string): string {
  switch (code) {
    case 'SSO_AWAY':
      return `${name} is not answering just now. Please try again later.`;
    case 'SSO_DENIED':
      return `Signing in with ${name} was canceled or not allowed.`;
    case 'SSO_EXPIRED':
      return 'That took too long, or was begun in another browser. Please try again.';
    case 'SSO_UNVERIFIED':
      return `${name} has not verified your address. Sign up or log in with a password, then link ${name} on the Security page.`;
    case 'SSO_NOT_LINKED':
      return `That identity is not linked to an account. Sign up or log in with a password, then link ${name} on the Security page.`;
    case 'SSO_ADDRESS_TAKEN':
      return `Your address already has an account. Log in with its password, or reset it, then link ${name} on the Security page.`;
    case 'SSO_LINKED_ELSEWHERE':
      return 'That identity is already linked to another account.';
    case 'SIGN_UP_CLOSED':
      return 'That identity is not linked to an account, and sign-up is closed.';
    case 'INVITATION_NEEDED':
      return 'That identity is not linked to an account. To sign up, open the link in your invitation.';
    case 'INVITATION_EXPIRED':
      return 'That identity is not linked to an account, and your invitation has expired or was already used.';
    case 'INVITATION_FOR_OTHER':
      return `Your invitation is for another address than the one that you have at ${name}.`;
    case 'ACCOUNT_SUSPENDED':
      return 'This account is suspended.';
    case 'DOMAIN_NOT_ALLOWED':
      return `Your address at ${name} is not in a domain that can sign up here.`;
    default:
      return `Signing in with ${name} did not work. Please try again, or tell whoever runs Chalkpost.`;
  }
}
