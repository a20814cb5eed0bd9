import { ApiProperty } from '@nestjs/swagger';

/** For the fields of a response whose type the compiler's metadata does not carry. */
export const ResponseField = {
  id: (nullable?: 'or null'): PropertyDecorator =>
    ApiProperty({ type: String, format: 'uuid', nullable: !!nullable }),
  time: (nullable?: 'or null'): PropertyDecorator =>
    ApiProperty({ type: String, format: 'date-time', nullable: !!nullable }),
  textOrNull: (description?: string): PropertyDecorator =>
    ApiProperty({ type: String, nullable: true, description }),
  numberOrNull: (description?: string): PropertyDecorator =>
    ApiProperty({ type: Number, nullable: true, description }),
  count: (description?: string): PropertyDecorator => ApiProperty({ type: 'integer', description }),
  oneOf: (values: readonly string[], nullable?: 'or null'): PropertyDecorator =>
    ApiProperty({ type: String, enum: [...values], nullable: nullable && true }),
  actions: (values: readonly string[]): PropertyDecorator =>
    ApiProperty({
      type: 'array',
      items: { type: 'string', enum: [...values] },
      description: 'The commands that it takes as it stands. Ignore any that you do not know.',
    }),
};
