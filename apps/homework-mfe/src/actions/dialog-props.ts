import type { Instance, Recipient } from '@chalkpost/api-client';

export interface InstanceProps {
  instance: Instance;
  onClose: () => void;
}

export interface RecipientProps extends InstanceProps {
  recipient: Recipient;
}

/** For one recipient if there is one, and otherwise for all. */
export interface EitherProps extends InstanceProps {
  recipient?: Recipient;
}
