import { z } from "zod";
import { claimSchema, needsSchema } from "../claims/schema";
import { exampleSettingsSchema } from "../example";
import { runRequestSchema } from "../request";
import { caseInfoSchema, resultSchema } from "../result";

export const ROOM_ID_LENGTH = 8;
export const MAX_QUESTIONS = 50;
export const MAX_CHOICES = 12;
export const MAX_CHOICE_LENGTH = 200;
export const NO_DIFFERENCE = "No difference";

/** What students see of a question. */
const askedSchema = z.object({
  title: z.string().min(1).max(200),
  text: z.string().max(1000),
  request: runRequestSchema,
  choices: z.array(z.string().min(1).max(MAX_CHOICE_LENGTH)).min(2).max(MAX_CHOICES),
  chart: exampleSettingsSchema.shape.chart,
});
export type Asked = z.infer<typeof askedSchema>;

/** The cases that have these fields: a method, a value of a parameter, or a series. */
const rivalSchema = caseInfoSchema.pick({ class: true, name: true, params: true, series: true }).partial();
export type Rival = z.infer<typeof rivalSchema>;

const claimFields = { claim: claimSchema, needs: needsSchema.optional() };

/** What a result must show for a choice to be right. */
const meaningSchema = z.discriminatedUnion(
  "kind",
  [
    z.object({ kind: z.literal("fastest"), of: rivalSchema }),
    z.object({ kind: z.literal("no-difference") }),
    z.object({ kind: z.literal("claim"), ...claimFields, holds: z.boolean() }),
  ],
  'The "kind" of a meaning must be one of: fastest, no-difference, claim.',
);
export type Meaning = z.infer<typeof meaningSchema>;

export const questionSchema = askedSchema
  .extend({
    /** One for each choice. Null for a choice that is never marked as right. */
    meanings: z.array(meaningSchema.nullable()).max(MAX_CHOICES).optional(),
    /** Where there are no meanings: the choice that is right if the claim holds. */
    answer: z.object({ choice: z.string().max(MAX_CHOICE_LENGTH), ...claimFields }).optional(),
    /** Can stand in for a run. */
    recording: resultSchema.optional(),
  })
  .refine(
    ({ choices, meanings }) => !meanings || meanings.length === choices.length,
    'The field "meanings" must have one entry for each choice.',
  );
export type Question = z.infer<typeof questionSchema>;

export const createdRoomSchema = z.object({ id: z.string(), url: z.string(), hostKey: z.string() });
export type CreatedRoom = z.infer<typeof createdRoomSchema>;

/** What only the instructor can do. `look` changes nothing. */
export const commandSchema = z.discriminatedUnion(
  "action",
  [
    z.object({ action: z.literal(["look", "reset", "remove", "close"]) }),
    z.object({ action: z.literal("add"), question: questionSchema }),
    z.object({ action: z.literal("go"), to: z.int().min(0) }),
    z.object({ action: z.literal("reveal"), by: z.enum(["run", "recording"]).default("run") }),
  ],
  'The field "action" must be one of: look, add, remove, go, reveal, reset, close.',
);
export type Command = z.infer<typeof commandSchema>;

/** The answer to a command. */
export const outlineSchema = z.object({
  url: z.string(),
  questions: z.array(z.object({ title: z.string(), hasRecording: z.boolean() })),
});
export type Outline = z.infer<typeof outlineSchema>;

/** A second guess from one voter replaces the first. */
export const voteSchema = z.object({
  round: z.string().max(100),
  voter: z.string().min(1).max(100),
  choice: z.int().min(0),
});
export type Vote = z.infer<typeof voteSchema>;

const revealSchema = z.object({
  by: z.enum(["run", "recording"]),
  /** While it runs: an id that can watch the run, and cannot stop it. */
  watchId: z.string().optional(),
  result: resultSchema.optional(),
  /** With the result: the choices that it bears out. */
  correct: z.array(z.int()).optional(),
  /** With the result: why a later run did not replace it. */
  problem: z.string().optional(),
});
export type Reveal = z.infer<typeof revealSchema>;

/** Each event of a room's stream replaces the last of its type. */
export const roomEventSchema = z.discriminatedUnion("type", [
  /** A round is one asking of a question: a reset begins another. */
  z.object({ type: z.literal("question"), round: z.string(), question: askedSchema.optional() }),
  z.object({ type: z.literal("reveal"), round: z.string(), reveal: revealSchema.optional() }),
  z.object({
    type: z.literal("tally"),
    round: z.string(),
    counts: z.array(z.int()),
    /** How many screens show the room. */
    screens: z.int(),
    current: z.int(),
    questions: z.int(),
  }),
  z.object({ type: z.literal("closed") }),
]);
export type RoomEvent = z.infer<typeof roomEventSchema>;
