import type { ColumnDefinitionBuilder, Migration } from 'kysely';

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const ofRound = (column: ColumnDefinitionBuilder) =>
  column.notNull().references('rounds.id').onDelete('cascade');

/** The migration for playtest rounds. Deleting a round or a tester takes all that is theirs along. */
export const addRounds: Migration['up'] = async ({ schema }) => {
  await schema
    .createTable('designer')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('secret', 'text', required)
    .execute();
  await schema
    .createTable('rounds')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('plan', 'text', required)
    .addColumn('open', 'integer', required)
    .addColumn('started_at', 'bigint', required)
    .addColumn('joined', 'integer', required)
    .addColumn('matches', 'integer', required)
    .addColumn('bytes', 'bigint', required)
    .execute();
  await schema
    .createTable('round_testers')
    .addColumn('round_id', 'text', ofRound)
    .addColumn('digest', 'text', required)
    .addColumn('number', 'integer', required)
    .addColumn('variant', 'integer', required)
    .addPrimaryKeyConstraint('round_testers_key', ['round_id', 'number'])
    .addUniqueConstraint('round_testers_digest', ['round_id', 'digest'])
    .execute();
  await schema
    .createTable('round_matches')
    .addColumn('round_id', 'text', required)
    .addColumn('tester', 'integer', required)
    .addColumn('id', 'text', required)
    .addColumn('revision', 'integer', required)
    .addColumn('code', 'text', required)
    .addColumn('bytes', 'integer', required)
    .addColumn('received_at', 'bigint', required)
    .addColumn('choices', 'text')
    .addColumn('playtest', 'text', required)
    .addColumn('file', 'text', required)
    .addPrimaryKeyConstraint('round_matches_key', ['round_id', 'tester', 'id'])
    .addForeignKeyConstraint(
      'round_matches_tester',
      ['round_id', 'tester'],
      'round_testers',
      ['round_id', 'number'],
      (key) => key.onDelete('cascade'),
    )
    .execute();
  await schema
    .createIndex('round_matches_uncompared')
    .on('round_matches')
    .columns(['received_at', 'choices'])
    .where('choices', 'is', null)
    .execute();
  await schema
    .createTable('round_editions')
    .addColumn('round_id', 'text', ofRound)
    .addColumn('code', 'text', required)
    .addColumn('secret', 'text', (column) => column.notNull().unique())
    .addColumn('guest', 'text', required)
    .addPrimaryKeyConstraint('round_editions_key', ['round_id', 'code'])
    .execute();
  await schema
    .createTable('round_files')
    .addColumn('secret', 'text', (column) =>
      column.notNull().references('round_editions.secret').onDelete('cascade'),
    )
    .addColumn('path', 'text', required)
    .addColumn('content', 'text', required)
    .addPrimaryKeyConstraint('round_files_key', ['secret', 'path'])
    .execute();
};
