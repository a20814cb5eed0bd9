import type { ReactNode } from 'react';

export const FeedbackFiles: (work: { instanceId: string; personId: string }) => ReactNode = () => null;
