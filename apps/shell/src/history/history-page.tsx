import type { ReactNode } from 'react';
import { AuditorsTab } from './auditors/auditors-tab';
import { HistoryScreen } from './history-screen';

export function HistoryPage(): ReactNode {
  return <HistoryScreen title="History" auditors={<AuditorsTab />} />;
}
