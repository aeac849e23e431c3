import { z } from "zod";
import { MAX_QUESTIONS } from "../../core/rooms/room";
import { browserId } from "../sandbox/browser-id";
import { post } from "../sandbox/client/http";
import { listOf, stored, useStored } from "../storage/stored";
import { useAction } from "../waiting/use-action";

const guessSchema = z.object({ round: z.string(), choice: z.int() });

/** So that a phone that reloads still shows its guess. */
export const guesses = stored("room-guesses", 1, listOf(guessSchema));

/** `own` is the guess that the server has acknowledged. */
export function useGuess(address: string, id: string, round: string) {
  const own = useStored(guesses)?.findLast((guess) => guess.round === round)?.choice;
  const { attempt, ...state } = useAction();

  async function send(choice: number): Promise<void> {
    await post(address, `/api/rooms/${id}/guesses`, { round, voter: browserId(), choice }, z.object({}));
    const others = (guesses.read() ?? []).filter((guess) => guess.round !== round);
    guesses.write([...others, { round, choice }].slice(-MAX_QUESTIONS));
  }

  return { ...state, own, guess: (choice: number): void => attempt(() => send(choice)) };
}
