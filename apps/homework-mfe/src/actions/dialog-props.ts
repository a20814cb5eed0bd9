import type { Instance, Recipient } from '@chalkpost/api-client';

export interface SendingProps {
  instance: Instance;
  onClose: () => void;
}

export interface RecipientProps extends SendingProps {
  recipient: Recipient;
}

/** For one recipient if there is one, and otherwise for all. */
export interface EitherProps extends SendingProps {
  recipient?: Recipient;
}
