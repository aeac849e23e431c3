import { z } from "zod";
import { MAX_QUESTIONS } from "../../core/rooms/room";
import { browserId } from "../sandbox/browser-id";
import { post } from "../sandbox/client/http";
import { stored, useStored } from "../storage/stored";
import { useAction, type Action } from "../waiting/use-action";

const guessesSchema = z.array(z.object({ round: z.string(), choice: z.int() }));
type Guesses = z.infer<typeof guessesSchema>;

/** So that a phone that reloads still shows its guess. */
export const guesses = stored(
  "room-guesses",
  1,
  (value): value is Guesses => guessesSchema.safeParse(value).success,
);

export interface Guessing extends Omit<Action, "attempt"> {
  /** The guess that the server has acknowledged. */
  own?: number;
  guess(choice: number): void;
}

export function useGuess(address: string, id: string, round: string): Guessing {
  const own = useStored(guesses)?.findLast((guess) => guess.round === round)?.choice;
  const { attempt, ...state } = useAction();

  async function send(choice: number): Promise<void> {
    await post(address, `/api/rooms/${id}/guesses`, { round, voter: browserId(), choice }, z.object({}));
    const others = (guesses.read() ?? []).filter((guess) => guess.round !== round);
    guesses.write([...others, { round, choice }].slice(-MAX_QUESTIONS));
  }

  return { ...state, own, guess: (choice) => attempt(() => send(choice)) };
}
