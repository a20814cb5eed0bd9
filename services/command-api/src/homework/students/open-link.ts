import { StudentHomeworkReader, type StudentHomework, type StudentLink } from '@chalkpost/homework';
import { Query, QueryHandler } from '@nestjs/cqrs';

export class OpenLink extends Query<StudentHomework> {
  constructor(readonly link: StudentLink) {
    super();
  }
}

@QueryHandler(OpenLink)
export class OpenLinkHandler {
  constructor(private readonly reader: StudentHomeworkReader) {}

  execute({ link }: OpenLink): Promise<StudentHomework> {
    return this.reader.read(link);
  }
}
