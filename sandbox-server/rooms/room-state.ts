import { z } from "zod";
import type { Question } from "../../src/core/rooms/room";

/** A reveal's run, from the press of the button until its result is stored. */
const runSchema = z.object({
  id: z.string(),
  /** The server that asked for it. */
  server: z.string(),
  /** Once the queue has taken it. */
  ticket: z.object({ id: z.string(), watchId: z.string() }).optional(),
  /** The room has moved on, and waits only for the answer so far. */
  isStopped: z.boolean().optional(),
});
export type RevealRun = z.infer<typeof runSchema>;

/** One asking of a question. It repeats the little that a guess or an outline needs, since a question can be large. */
const roundSchema = z.object({
  id: z.string(),
  title: z.string(),
  choices: z.int(),
  hasRecording: z.boolean(),
  run: runSchema.optional(),
  /** The last finished reveal. `id` tells one result from the next. */
  revealed: z.object({ by: z.enum(["run", "recording"]), id: z.string() }).optional(),
  /** Why a later run left that reveal in its place. */
  problem: z.string().optional(),
});
export type Round = z.infer<typeof roundSchema>;

/** All of a room that changes in a lecture, but for its guesses and results. It has one round for each question. */
export const roomStateSchema = z.object({
  version: z.literal(1),
  current: z.int(),
  rounds: z.array(roundSchema),
});
export type RoomState = z.infer<typeof roomStateSchema>;

export function newRound(id: string, { title, choices, recording }: Question): Round {
  return { id, title, choices: choices.length, hasRecording: recording !== undefined };
}

/** The id under which screens watch the round's run, while they should. */
export const watchIdOf = ({ run }: Round): string | undefined =>
  run?.isStopped ? undefined : run?.ticket?.watchId;

export const runsOf = (rounds: Round[]): RevealRun[] => rounds.flatMap(({ run }) => run ?? []);
