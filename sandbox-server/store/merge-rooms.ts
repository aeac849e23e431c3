import type { Database } from "better-sqlite3";

const changedIn = (schema: string): string =>
  `ifnull((SELECT changed FROM ${schema}.room_states WHERE room = copy.id), 0)`;

/**
 * Merges the rooms of the database that is attached as `backup`. A closed room stays closed, from either side.
 * Otherwise the copy that was changed later wins, with the guesses of both at its rounds.
 */
export function mergeRooms(database: Database): void {
  const later = database
    .prepare<[], string>(
      `SELECT copy.id FROM backup.rooms AS copy LEFT JOIN main.rooms AS own USING (id)
       WHERE own.id IS NULL
          OR own.body IS NOT NULL AND (copy.body IS NULL OR ${changedIn("backup")} > ${changedIn("main")})`,
    )
    .pluck()
    .all();
  const takeRoom = [
    `INSERT INTO main.rooms SELECT * FROM backup.rooms WHERE id = ?
     ON CONFLICT (id) DO UPDATE SET body = excluded.body`,
    "INSERT OR REPLACE INTO main.room_states SELECT * FROM backup.room_states WHERE room = ?",
    "DELETE FROM main.reveals WHERE room = ?",
    "INSERT INTO main.reveals SELECT * FROM backup.reveals WHERE room = ?",
  ].map((statement) => database.prepare(statement));
  for (const id of later) for (const statement of takeRoom) statement.run(id);

  database.exec(
    `INSERT INTO main.guesses SELECT * FROM backup.guesses
     WHERE room IN (SELECT id FROM main.rooms WHERE body IS NOT NULL)
     ON CONFLICT DO UPDATE SET choice = excluded.choice, changed = excluded.changed
     WHERE excluded.changed > changed;

     DELETE FROM main.guesses
     WHERE room IN (SELECT room FROM main.room_states) AND (room, round) NOT IN (
       SELECT room, round.value ->> 'id' FROM main.room_states, json_each(body, '$.rounds') AS round
     )`,
  );
}
