import type { Tone } from '@chalkpost/ui';
import {
  Ban,
  Bell,
  BellOff,
  BellRing,
  CalendarClock,
  CalendarPlus,
  CircleCheck,
  FilePlus,
  Hourglass,
  Info,
  Mail,
  MailCheck,
  MailMinus,
  MailPlus,
  MailX,
  Megaphone,
  Merge,
  Pencil,
  PencilLine,
  Reply,
  Send,
  Star,
  Trash2,
  UserMinus,
  UserPlus,
  UserRoundPlus,
  UserRoundX,
  Users,
  type LucideIcon,
} from 'lucide-react';

interface Look {
  icon: LucideIcon;
  tone: Tone;
}

const looks: Record<string, Look> = {
  assignment_created: { icon: FilePlus, tone: 'neutral' },
  assignment_scheduled: { icon: CalendarClock, tone: 'info' },
  assignment_queued: { icon: Hourglass, tone: 'neutral' },
  assignment_sent: { icon: Send, tone: 'info' },
  assignment_submitted: { icon: CircleCheck, tone: 'success' },
  assignment_graded: { icon: Star, tone: 'success' },
  assignment_corrected: { icon: PencilLine, tone: 'info' },
  assignment_extended: { icon: CalendarPlus, tone: 'info' },
  assignment_canceled: { icon: Ban, tone: 'warning' },
  assignment_email_sent: { icon: Mail, tone: 'info' },
  email_sent: { icon: MailCheck, tone: 'info' },
  email_failed: { icon: MailX, tone: 'danger' },
  reminder_sent: { icon: BellRing, tone: 'warning' },
  reminder_email_sent: { icon: Bell, tone: 'warning' },
  reminder_failed: { icon: BellOff, tone: 'danger' },
  reply_received: { icon: Reply, tone: 'info' },
  unsubscribed: { icon: MailMinus, tone: 'warning' },
  resubscribed: { icon: MailPlus, tone: 'success' },
  system_notification: { icon: Megaphone, tone: 'neutral' },
  person_added: { icon: UserRoundPlus, tone: 'neutral' },
  person_removed: { icon: UserRoundX, tone: 'neutral' },
  people_merged: { icon: Merge, tone: 'neutral' },
  member_joined: { icon: UserPlus, tone: 'success' },
  member_left: { icon: UserMinus, tone: 'warning' },
  group_created: { icon: Users, tone: 'success' },
  group_updated: { icon: Pencil, tone: 'neutral' },
  group_deleted: { icon: Trash2, tone: 'danger' },
};

export function activityLook(type: string): Look {
  return looks[type] ?? { icon: Info, tone: 'neutral' };
}
