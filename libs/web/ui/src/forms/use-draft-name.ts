import { useShell } from '@chalkpost/shell-contract';

/** Each teacher has their own draft of each `subject`. */
export function useDraftName(subject: string): string {
  return `chalkpost:draft:${useShell().session.teacherId}:${subject}`;
}
