import { Bundler } from './bundler';
import { PushService } from './push-service';
import { TeacherMail } from './teacher-mail';
import { TeacherPlanner } from './teacher-planner';
import { TeacherPush } from './teacher-push';
import { TeacherRecords } from './teacher-records';

export const teacherProviders = [
  TeacherPlanner,
  TeacherRecords,
  Bundler,
  TeacherMail,
  TeacherPush,
  PushService,
];
