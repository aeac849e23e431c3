import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { CreatedRoom, RoomEvent } from "../../src/core/rooms/room";
import type { Client } from "./client";
import { benchmarkOf, soakLanguages } from "./programs";
import type { Receipt } from "./readers";
import { until } from "./until";

type Screen = { [Event in RoomEvent as Event["type"]]: Event };

const STUDENTS = 12;
const CHOICES = ["one", "other", "neither"];

/** An instructor asks a question, students guess and change their minds, and the answer is revealed. */
export async function teachOnce(client: Client, receipts: Receipt[]): Promise<void> {
  const { chance, ledger } = client;
  const { id, hostKey } = await client.require<CreatedRoom>(201, "POST", "/api/rooms", {});
  const room = `/api/rooms/${id}`;
  const command = (body: object) => client.require(200, "POST", `${room}/commands`, { ...body, hostKey });
  const request = benchmarkOf(chance.among(soakLanguages), chance.below(1e9));
  await command({ action: "add", question: { title: "Which?", text: "", request, choices: CHOICES } });
  const { round } = (await look(client, room)).question;

  const guesses = new Map<number, number>();
  for (let count = 0; count < STUDENTS * 2; count++) {
    const [student, choice] = [chance.below(STUDENTS), chance.below(CHOICES.length)];
    await client.require(200, "POST", `${room}/guesses`, { round, voter: `student ${student}`, choice });
    guesses.set(student, choice);
    ledger.count("Guesses");
    await sleep(chance.below(200));
  }

  const { result } = await until("a reveal", async () => {
    const { reveal } = (await look(client, room)).reveal;
    // The instructor presses again if a fault has ended the run.
    if (!reveal || (reveal.result && reveal.result.status !== "ok")) await command({ action: "reveal" });
    await sleep(500);
    return reveal?.result?.status === "ok" && reveal;
  });
  ledger.count("Reveals");

  const counts = CHOICES.map((_, choice) => [...guesses.values()].filter((each) => each === choice).length);
  receipts.push(async () => {
    const { tally, reveal } = await look(client, room);
    if (!isDeepStrictEqual(tally.counts, counts))
      throw new Error(`The tally is ${tally.counts}, not ${counts}.`);
    if (reveal.reveal?.result?.status !== result?.status) throw new Error("A reveal is lost.");
  });
}

/** What a phone shows when it joins. */
function look(client: Client, room: string): Promise<Screen> {
  return until("a room's screen", async (signal) => {
    const screen: Partial<Screen> = {};
    const isWhole = (): boolean => !!(screen.question && screen.reveal && screen.tally);
    await client.stream<RoomEvent>(`${room}/events`, undefined, signal, ({ event }) => {
      Object.assign(screen, { [event.type]: event });
      return isWhole();
    });
    return isWhole() && (screen as Screen);
  });
}
