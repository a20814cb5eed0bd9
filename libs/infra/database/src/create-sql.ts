import {
  CamelCasePlugin,
  Kysely,
  PostgresDialect,
  PostgresQueryCompiler,
  type PluginTransformQueryArgs,
  type PostgresPool,
  type QueryCompiler,
  type RootOperationNode,
} from 'kysely';
import type { Sql } from './database';

/** Columns are snake_case in SQL and camelCase in code. This converts the names in rows, and leaves queries to the compiler. */
class CamelCaseRows extends CamelCasePlugin {
  override transformQuery({ node }: PluginTransformQueryArgs): RootOperationNode {
    return node;
  }

  nameInSql(name: string): string {
    return this.snakeCase(name);
  }
}

const camelCaseRows = new CamelCaseRows({ maintainNestedObjectKeys: true });

/** Converts each name as it is written out. `CamelCasePlugin` would first copy the whole tree of every query. */
class SnakeCaseCompiler extends PostgresQueryCompiler {
  protected override sanitizeIdentifier(name: string): string {
    return super.sanitizeIdentifier(camelCaseRows.nameInSql(name));
  }
}

class SnakeCaseDialect extends PostgresDialect {
  override createQueryCompiler(): QueryCompiler {
    return new SnakeCaseCompiler();
  }
}

export function createSql(pool: PostgresPool): Sql {
  return new Kysely({ dialect: new SnakeCaseDialect({ pool }), plugins: [camelCaseRows] });
}
