import type { Assignment } from '@chalkpost/api-client';

export const homeworkTypes: Record<Assignment['type'], { name: string; hint: string }> = {
  text: { name: 'Text', hint: 'Students write an answer, and can add photos and recordings.' },
  checklist: { name: 'Checklist', hint: 'Students tick what they have done.' },
  'file-upload': { name: 'File upload', hint: 'Students hand in photos, recordings or other files.' },
  worksheet: { name: 'Worksheet', hint: 'Students answer questions, and many are marked for you.' },
  none: { name: 'Nothing to hand in', hint: 'Nobody is reminded, and nobody is late.' },
};
