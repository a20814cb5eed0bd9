export type Method = 'totp' | 'sms';

export interface FactorStatus {
  totp: boolean;
  phoneEnding: string | null;
  smsAvailable: boolean;
  backupCodesLeft: number;
  hasPassword: boolean;
}

export const methodNames: Record<Method, string> = { totp: 'Authenticator App', sms: 'Text Messages' };
